/* The one option mechanism: a table from which come parsing, range checks, --help,
 * --describe and the provenance that a stage records. An option's default is the value that its
 * variable starts with. */
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include <stdbool.h>

#include "core/geometry.h"
#include "core/text.h"

struct range {
    double low, high;
};

enum option_kind {
    OPTION_KIND_FLAG,
    OPTION_KIND_INT,
    OPTION_KIND_FLOAT,
    OPTION_KIND_DOUBLE,
    OPTION_KIND_CHOICE,
    OPTION_KIND_LEVEL,
    OPTION_KIND_SIZE,
    OPTION_KIND_PLACE,
    OPTION_KIND_PLACES,
    OPTION_KIND_RANGE,
    OPTION_KIND_TEXT,
    OPTION_KIND_SEEDS,
    OPTION_KIND_PATH,
    OPTION_KIND_OPERAND,
};

struct option_rule {
    enum option_kind kind;
    const char *name;
    union {
        bool *flag;
        int *integer;
        float *single;
        double *real;
        struct size *size;
        struct place *place;
        struct range *range;
        const char **text;
    };
    double low, high;
    const char *words; /* a choice's words, joined by |; or what --help calls a text's value */
    const char *help;
};

/* A variable that starts outside its limits (NaN, -1, NULL) has no default, and is recorded in the
 * provenance only once the user or the program gives it a value. */
/* clang-format off */
#define OPTION_FLAG(name, to, help)              {OPTION_KIND_FLAG, name, {.flag = (to)}, 0, 0, 0, help}
#define OPTION_INT(name, to, low, high, help)    {OPTION_KIND_INT, name, {.integer = (to)}, low, high, 0, help}
#define OPTION_FLOAT(name, to, low, high, help)  {OPTION_KIND_FLOAT, name, {.single = (to)}, low, high, 0, help}
#define OPTION_DOUBLE(name, to, low, high, help) {OPTION_KIND_DOUBLE, name, {.real = (to)}, low, high, 0, help}
#define OPTION_SIZE(name, to, low, high, help)   {OPTION_KIND_SIZE, name, {.size = (to)}, low, high, 0, help}
#define OPTION_PLACE(name, to, low, high, help)  {OPTION_KIND_PLACE, name, {.place = (to)}, low, high, 0, help}
#define OPTION_RANGE(name, to, help)             {OPTION_KIND_RANGE, name, {.range = (to)}, 0, 0, 0, help}
#define OPTION_TEXT(name, to, what, help)        {OPTION_KIND_TEXT, name, {.text = (to)}, 0, 0, what, help}
/* A place that may be repeated. Each is recorded, and options_value gives them in turn. */
#define OPTION_PLACES(name, to, low, high, help) {OPTION_KIND_PLACES, name, {.place = (to)}, low, high, 0, help}
/* One of `words`, in any letter case, stored as its index. A level may be given as the index. */
#define OPTION_CHOICE(name, to, words, help)     {OPTION_KIND_CHOICE, name, {.integer = (to)}, 0, 0, words, help}
#define OPTION_LEVEL(name, to, words, help)      {OPTION_KIND_LEVEL, name, {.integer = (to)}, 0, 0, words, help}
/* Text that is never recorded, because a path is no part of a world. */
#define OPTION_PATH(name, to, what, help)        {OPTION_KIND_PATH, name, {.text = (to)}, 0, 0, what, help}
/* A batch of seeds, also unrecorded: each world records its own. */
#define OPTION_SEEDS(name, to, help)             {OPTION_KIND_SEEDS, name, {.text = (to)}, 0, 0, "A..B", help}
/* An operand such as "LAYER", also unrecorded. It may be left out if its name is in brackets. */
#define OPTION_OPERAND(name, to, help)           {OPTION_KIND_OPERAND, name, {.text = (to)}, 0, 0, 0, help}
#define OPTION_END                               {OPTION_KIND_FLAG, 0, {0}, 0, 0, 0, 0}
/* clang-format on */

/* Sets the variables of `rules`, which may be NULL, or fails. Returns the operand left over, if
 * `takes_file` and there is one. Stops at --help, --describe or --version, as options_given then
 * tells. */
const char *options_parse(const struct option_rule *rules, bool takes_file, int argc, char **argv);

/* Every operand given for one whose name holds "...", such as "[FILE...]". */
const char *const *options_operands(int *count);

/* For an option that may be repeated: its value at this turn, from 0, or NULL after the last. */
const char *options_value(const char *name, int turn);

/* Whether the command line had this option. */
bool options_given(const char *name);

/* Adds " --name value" for each option that has a value now, quoted for sh. */
void options_add_values(struct text *text);

/* For --help: the operands' names, and a line or two on each option. */
void options_print_operands(bool takes_file);
void options_print_help(void);

/* For --describe; see option_table.h. */
void options_print_table(void);

#endif
