/* Recipe files, as in worldpipe-recipe(5): options for the stages of a pipeline. */
#ifndef PLAN_RECIPE_H
#define PLAN_RECIPE_H

#include <stdio.h>

#include "plan/pipeline.h"

enum { RECIPE_MAX_ENTRIES = 1000 };

struct recipe_entry {
    long line;
    struct stage *stage;
    bool is_loose;   /* the recipe named no stage, so the key may be the script's own */
    const char *key; /* as plain_name gives it */
    const char *value;
};

struct recipe {
    const char *name; /* for messages */
    const char *path;
    struct recipe_entry entries[RECIPE_MAX_ENTRIES];
    int count;
};

/* Reads a recipe into the pipeline's arena, or fails with the line at fault. Whether a stage has
 * such a key, and takes such a value, is not asked. */
struct recipe *recipe_read(struct pipeline *pipeline, FILE *file, const char *name);

/* The same for a file, a stock recipe's name, or "-" for standard input. */
struct recipe *recipe_load(struct pipeline *pipeline, const char *name);

/* The comment that a trimmed line is or ends in, from its # or ; on, or NULL. A value in quotes is
 * overwritten. */
const char *recipe_comment(char *line);

/* Adds the line "key = value", with whatever quotes the value needs to be read back. */
void recipe_add_line(struct text *text, const char *key, const char *value);

#endif
