#include "core/option_table.h"

#include <float.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/option_value.h"

enum { NAME, KIND, DEFAULT, LOW, HIGH, CHOICES, HELP, COLUMN_COUNT };

/* A number is read back as the first kind of that name. */
static const struct {
    const char *name;
    enum option_kind kind;
    bool has_limits, has_choices;
} kinds[] = {
    {"flag", OPTION_KIND_FLAG, false, false},    {"integer", OPTION_KIND_INT, true, false},
    {"number", OPTION_KIND_DOUBLE, true, false}, {"number", OPTION_KIND_FLOAT, true, false},
    {"choice", OPTION_KIND_CHOICE, false, true}, {"level", OPTION_KIND_LEVEL, false, true},
    {"size", OPTION_KIND_SIZE, true, false},     {"place", OPTION_KIND_PLACE, true, false},
    {"places", OPTION_KIND_PLACES, true, false}, {"range", OPTION_KIND_RANGE, false, false},
    {"seeds", OPTION_KIND_SEEDS, false, false},  {"path", OPTION_KIND_PATH, false, false},
    {"text", OPTION_KIND_TEXT, false, false},
};

static void add_field(struct text *table, const char *field)
{
    text_add(table, "\t");
    text_add_escaped(table, field);
}

void option_table_add_row(struct text *table, const struct option_rule *rule)
{
    struct text value = {0};
    size_t kind = 0;

    while (kind + 1 < COUNT_OF(kinds) && kinds[kind].kind != rule->kind)
        kind++;
    if (rule->kind == OPTION_KIND_FLAG)
        text_add(&value, *rule->flag ? "yes" : "no");
    else
        option_value_format(rule, &value);
    text_add(table, rule->name);
    add_field(table, kinds[kind].name);
    add_field(table, text_string(&value));
    add_field(table, kinds[kind].has_limits ? format_real(rule->low).text : "");
    add_field(table, kinds[kind].has_limits ? format_real(rule->high).text : "");
    add_field(table, kinds[kind].has_choices ? rule->words : "");
    add_field(table, rule->help);
    text_add(table, "\n");
    text_free(&value);
}

bool option_table_read_row(char *row, struct option_rule *rule)
{
    const char *fields[COLUMN_COUNT];

    for (int column = 0; column < COLUMN_COUNT; column++)
        if (!(fields[column] = strsep(&row, "\t")))
            return false;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (strcmp(fields[KIND], kinds[kind].name) != 0)
            continue;
        bool is_real = kinds[kind].kind == OPTION_KIND_DOUBLE;
        *rule = (struct option_rule){.kind = kinds[kind].kind,
                                     .name = fields[NAME],
                                     .low = is_real ? -DBL_MAX : INT32_MIN,
                                     .high = is_real ? DBL_MAX : INT32_MAX,
                                     .words = fields[CHOICES],
                                     .help = fields[HELP]};
        return (!*fields[LOW] || parse_real(fields[LOW], &rule->low)) &&
               (!*fields[HIGH] || parse_real(fields[HIGH], &rule->high)) &&
               (is_real || (rule->low >= INT32_MIN && rule->high <= INT32_MAX));
    }
    return false;
}
