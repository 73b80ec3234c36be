#include "core/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/nearest.h"
#include "core/option_table.h"
#include "core/option_value.h"

enum {
    MAX_RULES = 128,
    HELP_COLUMN = 26,
    HELP_WIDTH = 80,
    GETOPT_OPERAND = 1,
    GETOPT_FIRST_RULE = 256,
};

static bool wants_help, wants_table, wants_version;
static const struct option_rule common_rules[] = {
    OPTION_FLAG("help", &wants_help, NULL),
    OPTION_FLAG("describe", &wants_table, NULL),
    OPTION_FLAG("version", &wants_version, NULL),
    OPTION_END,
};

/* The program's rules, then the common ones. */
static const struct option_rule *all_rules[MAX_RULES];
static bool given[MAX_RULES];
static int rule_count;

static const char **repeated;
static int repeated_count;

/* The options as they were typed. */
static struct typed_option {
    const char *name, *value;
} * typed_options;
static int typed_count;

static void gather(const struct option_rule *rules)
{
    for (; rules && rules->name; rules++)
        if (rule_count < MAX_RULES)
            all_rules[rule_count++] = rules;
        else
            abort();
}

static void take_value(int index, const char *value)
{
    struct problem problem;

    given[index] = true;
    if (!option_value_take(all_rules[index], value, &problem))
        fail_usage("%s", problem.text);
}

static void take_operand(const char *operand, bool takes_file, const char **file)
{
    for (int i = 0; i < rule_count; i++) {
        bool repeats = strstr(all_rules[i]->name, "...") != NULL;
        if (all_rules[i]->kind != OPTION_KIND_OPERAND || (given[i] && !repeats))
            continue;
        take_value(i, operand);
        if (repeats) {
            repeated = mem_grow(repeated, repeated_count + 1, sizeof *repeated);
            repeated[repeated_count++] = operand;
        }
        return;
    }
    if (!takes_file || *file)
        fail_usage("unexpected argument \"%s\"; try --help", operand);
    *file = operand;
}

static _Noreturn void fail_unknown(const char *typed, size_t length)
{
    struct text name = {0};

    text_add_bytes(&name, typed, length);
    struct nearest nearest = {.typed = name.bytes + strspn(name.bytes, "-")};
    for (int i = 0; i < rule_count; i++)
        if (all_rules[i]->kind != OPTION_KIND_OPERAND)
            nearest_offer(&nearest, all_rules[i]->name);
    fail_usage("unknown option \"%s\"%s", name.bytes, nearest_option_hint(&nearest).text);
}

/* `code` is what getopt_long made of the argument `typed`. Abbreviations are refused, because one
 * that works today could be made ambiguous by tomorrow's new option. */
static void take_option(int code, const char *typed)
{
    int index = (code >= GETOPT_FIRST_RULE ? code : optopt) - GETOPT_FIRST_RULE;
    size_t length = strcspn(typed, "=");

    if (index < 0 || length != strlen("--") + strlen(all_rules[index]->name))
        fail_unknown(typed, length);
    if (code == ':')
        fail_usage("%s needs a value; try --help", typed);
    if (code == '?')
        fail_usage("%.*s takes no value", (int)length, typed);
    take_value(index, optarg);
    typed_options = mem_grow(typed_options, typed_count + 1, sizeof *typed_options);
    typed_options[typed_count++] = (struct typed_option){all_rules[index]->name, optarg};
}

const char *options_parse(const struct option_rule *rules, bool takes_file, int argc, char **argv)
{
    struct option long_options[MAX_RULES + 1] = {{0}};
    const char *file = NULL;

    gather(rules);
    gather(common_rules);
    for (int i = 0, count = 0; i < rule_count; i++)
        if (all_rules[i]->kind != OPTION_KIND_OPERAND)
            long_options[count++] =
                (struct option){all_rules[i]->name, all_rules[i]->kind != OPTION_KIND_FLAG, NULL,
                                GETOPT_FIRST_RULE + i};

    for (int at = 1, code; (code = getopt_long(argc, argv, "-:", long_options, NULL)) != -1;
         at = optind) {
        if (code == GETOPT_OPERAND)
            take_operand(optarg, takes_file, &file);
        else
            take_option(code, argv[at]);
        if (wants_help || wants_table || wants_version)
            return NULL;
    }
    for (int at = optind; at < argc; at++)
        take_operand(argv[at], takes_file, &file);
    for (int i = 0; i < rule_count; i++)
        if (all_rules[i]->kind == OPTION_KIND_OPERAND && !given[i] && all_rules[i]->name[0] != '[')
            fail_usage("missing %s; try --help", all_rules[i]->name);
    return file;
}

const char *const *options_operands(int *count)
{
    *count = repeated_count;
    return repeated;
}

const char *options_value(const char *name, int turn)
{
    for (int i = 0; i < typed_count; i++)
        if (strcmp(typed_options[i].name, name) == 0 && turn-- == 0)
            return typed_options[i].value;
    return NULL;
}

bool options_given(const char *name)
{
    for (int i = 0; i < rule_count; i++)
        if (given[i] && strcmp(all_rules[i]->name, name) == 0)
            return true;
    return false;
}

static void add_value(struct text *text, const struct option_rule *rule)
{
    static struct text value;

    text_clear(&value);
    if (rule->kind == OPTION_KIND_SEEDS || rule->kind == OPTION_KIND_PATH ||
        rule->kind == OPTION_KIND_OPERAND || !option_value_format(rule, &value))
        return;
    text_add(text, " --");
    text_add(text, rule->name);
    if (rule->kind != OPTION_KIND_FLAG) {
        text_add(text, " ");
        text_add_shell_word(text, text_string(&value));
    }
}

void options_add_values(struct text *text)
{
    for (int i = 0; i < rule_count; i++) {
        const struct option_rule *rule = all_rules[i];
        const char *typed;

        if (rule->kind != OPTION_KIND_PLACES) {
            add_value(text, rule);
            continue;
        }
        for (int turn = 0; (typed = options_value(rule->name, turn)); turn++) {
            take_value(i, typed);
            add_value(text, rule);
        }
    }
}

void options_print_operands(bool takes_file)
{
    for (int i = 0; i < rule_count; i++)
        if (all_rules[i]->kind == OPTION_KIND_OPERAND) {
            printf(" %s", all_rules[i]->name);
            takes_file = takes_file && !strstr(all_rules[i]->name, "FILE...");
        }
    puts(takes_file ? " [FILE]" : "");
}

/* Prints the words from HELP_COLUMN on, in lines that fit. The cursor starts at `column`. */
static void print_wrapped(const char *words, int column)
{
    bool line_is_full = column >= HELP_COLUMN;

    while (*words) {
        int length = (int)strcspn(words, " ");
        if (line_is_full || column + 1 + length > HELP_WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        column += printf("%*s%.*s", gap, "", length, words);
        words += length + strspn(words + length, " ");
        line_is_full = false;
    }
    putchar('\n');
}

static void print_rule(const struct option_rule *rule)
{
    struct text words = {0}, allowed = {0}, value = {0};

    text_add(&words, rule->help);
    option_value_explain(rule, &allowed);
    if (allowed.length)
        text_format(&words, "; %s", allowed.bytes);
    if (option_value_format(rule, &value) && value.length)
        text_format(&words, " (default %s)", value.bytes);
    print_wrapped(words.bytes, rule->kind == OPTION_KIND_OPERAND
                                   ? printf("  %s", rule->name)
                                   : printf("  --%s %s", rule->name, option_value_name(rule)));
    text_free(&words);
    text_free(&allowed);
    text_free(&value);
}

void options_print_help(void)
{
    for (int i = 0; all_rules[i] != common_rules; i++)
        print_rule(all_rules[i]);
    print_wrapped("this help; the options as a table; the version",
                  printf("  --help, --describe, --version"));
}

void options_print_table(void)
{
    struct text table = {0};

    text_add(&table, OPTION_TABLE_HEADER);
    for (int i = 0; all_rules[i] != common_rules; i++)
        if (all_rules[i]->kind != OPTION_KIND_OPERAND)
            option_table_add_row(&table, all_rules[i]);
    fputs(table.bytes, stdout);
    text_free(&table);
}
