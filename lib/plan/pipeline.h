/* A script's pipeline, in the notation of plan(1), and the knobs of its stages. */
#ifndef PLAN_PIPELINE_H
#define PLAN_PIPELINE_H

#include "core/options.h"
#include "core/problem.h"
#include "core/words.h"

enum { PIPELINE_MAX_STAGES = 64 };

/* An option of the script itself, which a stage's line asks to be given. */
struct shortcut {
    const char *name;
    enum {
        SHORTCUT_FLAG,    /* --name */
        SHORTCUT_VALUE,   /* --name= */
        SHORTCUT_FIXED,   /* --name=FIXED, in place of the user's value */
        SHORTCUT_OPERAND, /* @name */
    } kind;
    const char *fixed;
};

struct stage {
    const char *name;     /* "noise" */
    struct words command; /* "noise", "beta" */
    struct shortcut *shortcuts;
    int shortcut_count;
    enum { RUN_ALWAYS, RUN_IF, RUN_UNLESS, RUN_IF_SET } when;
    const char *condition; /* the shortcut that RUN_IF and RUN_UNLESS look at */
    bool is_preset;        /* no stage at all, but a program that lists settings for them */

    /* From its --describe, which is run only when they are needed. */
    const char *knob_table;
    struct option_rule *knobs;
};

struct pipeline {
    struct arena *arena;
    struct stage stages[PIPELINE_MAX_STAGES];
    struct stage *end;
};

/* Puts a folder at the front of PATH, where stages are looked for. */
void pipeline_look_first_in(const char *folder);

struct pipeline *pipeline_parse(struct arena *arena, const char *text);

/* The stages, as yet without arguments, that a script runs when it is given these. */
struct pipeline *pipeline_of_script(struct arena *arena, const char *script,
                                    const struct words *arguments);

/* The stage of that name or command, however its case and hyphens are typed; or NULL. */
struct stage *pipeline_find(struct pipeline *pipeline, const char *typed, struct problem *problem);

/* The first stage that always runs, which is the one that takes the seed. */
struct stage *pipeline_source(struct pipeline *pipeline);

/* The last stage that lists the shortcut, or NULL. */
struct stage *pipeline_taker(struct pipeline *pipeline, const char *shortcut);

const struct shortcut *stage_shortcut(const struct stage *stage, const char *name); /* or NULL */

/* Its options, ending in one with no name. They have no variables. */
const struct option_rule *stage_knobs(struct stage *stage);

/* A name in lower case, with hyphens for underscores and spaces, and none in front. */
const char *plain_name(struct arena *arena, const char *typed);

#endif
