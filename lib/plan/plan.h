/* What each stage of a pipeline is to be given, gathered from the command line, a recipe and a
 * preset, and the commands that follow from it. Whatever is wrong ends the program. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "plan/pipeline.h"

/* The higher wins. A preset yields to what is set beside it, in the recipe or on the command line,
 * where the nth argument has RANK_ARGUMENT + n. */
enum { RANK_RECIPE_PRESET, RANK_RECIPE, RANK_PRESET, RANK_ARGUMENT };

struct choice {
    struct stage *stage;
    const char *key;
    const char *value; /* NULL for a flag */
    bool is_off;       /* a flag that is set to "no" */
    bool is_operand;
    bool repeats; /* it adds to others of its key, though the command line's replace a recipe's */
    int rank;
    const char *where; /* "FILE:LINE: ", if it is from a recipe */
};

struct plan {
    struct pipeline *pipeline;
    struct choice *choices;
    int count;
    struct stage *first, *last; /* NULL, unless the pipeline is to start late or stop early */
};

struct plan plan_new(struct pipeline *pipeline);

/* Sets a knob of choice.stage, checked against its --describe. A flag's value is yes or no. */
void plan_set_knob(struct plan *plan, struct choice choice);

/* Sets one of the script's own options, for each stage that lists it. Nothing is checked. */
void plan_set_shortcut(struct plan *plan, struct choice choice);

/* Checks the values that shortcuts gave to stages, so that no stage starts work in vain. */
void plan_check_shortcuts(const struct plan *plan);

void plan_start_at(struct plan *plan, const char *stage, const char *where);
void plan_stop_after(struct plan *plan, const char *stage, const char *where);
void plan_follow_recipe(struct plan *plan, const char *name);

/* Follows the preset, if one was chosen, and checks that the choices fit together. */
void plan_finish(struct plan *plan);

bool plan_runs(const struct plan *plan, const struct stage *stage);
struct words plan_command(const struct plan *plan, const struct stage *stage);

/* Adds the pipeline for sh, a stage a line. */
void plan_add_commands(const struct plan *plan, struct text *text);

/* Adds the table of --describe, with a row for each STAGE.OPTION. */
void plan_add_knobs(const struct plan *plan, struct text *text);

#endif
