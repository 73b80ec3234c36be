#include "core/option_value.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/nearest.h"
#include "core/number.h"

/* Word number `index` of "a|b|c" and its length, or NULL. */
static const char *word_at(const char *words, int index, size_t *length)
{
    for (; index > 0 && words; index--) {
        words = strchr(words, '|');
        words = words ? words + 1 : NULL;
    }
    if (!words || index < 0)
        return NULL;
    *length = strcspn(words, "|");
    return words;
}

static bool parse_word(const struct option_rule *rule, const char *text)
{
    const char *word;
    size_t length;
    int index = 0;

    for (; (word = word_at(rule->words, index, &length)); index++)
        if (strlen(text) == length && strncasecmp(text, word, length) == 0) {
            *rule->integer = index;
            return true;
        }
    return rule->kind == OPTION_KIND_LEVEL && parse_int(text, 0, index - 1, rule->integer);
}

static bool within(const struct option_rule *rule, double value)
{
    return value >= rule->low && value <= rule->high;
}

static bool parse_value(const struct option_rule *rule, const char *text)
{
    double pair[2] = {0};

    switch (rule->kind) {
    case OPTION_KIND_FLAG:
        *rule->flag = true;
        return true;
    case OPTION_KIND_INT:
        return parse_int(text, (int)rule->low, (int)rule->high, rule->integer);
    case OPTION_KIND_FLOAT:
        if (!parse_real(text, pair) || !within(rule, pair[0]))
            return false;
        *rule->single = (float)pair[0];
        return true;
    case OPTION_KIND_DOUBLE:
        return parse_real(text, rule->real) && within(rule, *rule->real);
    case OPTION_KIND_CHOICE:
    case OPTION_KIND_LEVEL:
        return parse_word(rule, text);
    case OPTION_KIND_SIZE:
        return parse_size(text, (int)rule->low, (int)rule->high, rule->size);
    case OPTION_KIND_PLACE:
    case OPTION_KIND_PLACES:
        return parse_place(text, (int)rule->low, (int)rule->high, rule->place);
    case OPTION_KIND_RANGE:
        if (!parse_real_pair(text, "..", pair))
            return false;
        *rule->range = (struct range){pair[0], pair[1]};
        return true;
    default:
        *rule->text = text;
        return true;
    }
}

static void add_nearest_word(const struct option_rule *rule, const char *typed, struct text *text)
{
    struct nearest nearest = {.typed = typed};
    struct text words = {0};

    text_add(&words, rule->words);
    for (char *rest = words.bytes; rest;)
        nearest_offer(&nearest, strsep(&rest, "|"));
    if (nearest.name)
        text_add(text, nearest_hint(&nearest, "").text);
    text_free(&words);
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 128)
        text++;
    return !*text;
}

bool option_value_take(const struct option_rule *rule, const char *text, struct problem *problem)
{
    struct text allowed = {0}, hint = {0};

    if (parse_value(rule, text))
        return true;
    option_value_explain(rule, &allowed);
    if (!is_ascii(text))
        text_add(&hint, "; a character there is not plain ASCII, so type it again");
    else if (rule->kind == OPTION_KIND_CHOICE || rule->kind == OPTION_KIND_LEVEL)
        add_nearest_word(rule, text, &hint);
    problem_say(problem, "--%s takes %s, not \"%.200s\"%s", rule->name, text_string(&allowed), text,
                text_string(&hint));
    text_free(&allowed);
    text_free(&hint);
    return false;
}

static bool add_if(bool has_value, struct text *text, const char *value)
{
    if (has_value)
        text_add(text, value);
    return has_value;
}

static bool add_pair(const struct option_rule *rule, struct text *text, int first,
                     const char *separator, int second)
{
    return add_if(within(rule, first) && within(rule, second), text, format_integer(first).text) &&
           add_if(true, text, separator) && add_if(true, text, format_integer(second).text);
}

bool option_value_format(const struct option_rule *rule, struct text *text)
{
    const char *word;
    size_t length;

    switch (rule->kind) {
    case OPTION_KIND_FLAG:
        return *rule->flag;
    case OPTION_KIND_INT:
        return add_if(within(rule, *rule->integer), text, format_integer(*rule->integer).text);
    case OPTION_KIND_FLOAT:
        return add_if(*rule->single >= (float)rule->low && *rule->single <= (float)rule->high, text,
                      format_float(*rule->single).text);
    case OPTION_KIND_DOUBLE:
        return add_if(within(rule, *rule->real), text, format_real(*rule->real).text);
    case OPTION_KIND_CHOICE:
    case OPTION_KIND_LEVEL:
        word = word_at(rule->words, *rule->integer, &length);
        if (word)
            text_add_bytes(text, word, length);
        return word != NULL;
    case OPTION_KIND_SIZE:
        return add_pair(rule, text, rule->size->width, "x", rule->size->depth);
    case OPTION_KIND_PLACE:
    case OPTION_KIND_PLACES:
        return add_pair(rule, text, rule->place->x, ",", rule->place->z);
    case OPTION_KIND_RANGE:
        if (isnan(rule->range->low) || isnan(rule->range->high) ||
            (rule->range->low == rule->range->high && !options_given(rule->name)))
            return false;
        text_format(text, "%s..%s", format_real(rule->range->low).text,
                    format_real(rule->range->high).text);
        return true;
    default:
        return add_if(*rule->text != NULL, text, *rule->text);
    }
}

static void explain_words(const struct option_rule *rule, struct text *text)
{
    const char *word;
    size_t length;
    int index = 0;

    for (; (word = word_at(rule->words, index, &length)); index++)
        text_format(text, "%s%.*s",
                    index == 0     ? ""
                    : word[length] ? ", "
                                   : " or ",
                    (int)length, word);
    if (rule->kind == OPTION_KIND_LEVEL)
        text_format(text, ", or 0 to %d", index - 1);
}

void option_value_explain(const struct option_rule *rule, struct text *text)
{
    static const char *const limited[OPTION_KIND_OPERAND + 1] = {
        [OPTION_KIND_INT] = "a whole number", [OPTION_KIND_FLOAT] = "a number",
        [OPTION_KIND_DOUBLE] = "a number",    [OPTION_KIND_SIZE] = "WxD, each",
        [OPTION_KIND_PLACE] = "X,Z, each",    [OPTION_KIND_PLACES] = "X,Z, each",
    };
    const double as_good_as_none = 1e30;

    if (rule->kind == OPTION_KIND_CHOICE || rule->kind == OPTION_KIND_LEVEL)
        explain_words(rule, text);
    else if (rule->kind == OPTION_KIND_RANGE)
        text_add(text, "two numbers, as LOW..HIGH");
    else if (limited[rule->kind] && rule->low <= -as_good_as_none && rule->high >= as_good_as_none)
        text_add(text, limited[rule->kind]);
    else if (limited[rule->kind])
        text_format(text, "%s from %s to %s", limited[rule->kind], format_real(rule->low).text,
                    format_real(rule->high).text);
}

const char *option_value_name(const struct option_rule *rule)
{
    static const char *const names[OPTION_KIND_OPERAND + 1] = {
        [OPTION_KIND_FLAG] = "",      [OPTION_KIND_INT] = "N",       [OPTION_KIND_FLOAT] = "X",
        [OPTION_KIND_DOUBLE] = "X",   [OPTION_KIND_CHOICE] = "WORD", [OPTION_KIND_LEVEL] = "WORD",
        [OPTION_KIND_SIZE] = "WxD",   [OPTION_KIND_PLACE] = "X,Z",   [OPTION_KIND_PLACES] = "X,Z",
        [OPTION_KIND_RANGE] = "A..B",
    };

    return names[rule->kind] ? names[rule->kind] : rule->words;
}
