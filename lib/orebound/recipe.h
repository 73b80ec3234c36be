/* Recipe files, as in worldpipe-recipe(5): options for the island's stages. */
#ifndef OREBOUND_RECIPE_H
#define OREBOUND_RECIPE_H

#include <stdio.h>

#include "core/arena.h"

enum { RECIPE_MAX_KNOBS = 1000 };

struct knob {
    long line;
    const char *stage;
    const char *key;   /* lower-case letters, digits and hyphens */
    const char *value; /* not empty, and free of control characters */
};

struct recipe {
    struct knob knobs[RECIPE_MAX_KNOBS];
    int count;
    struct arena arena;
};

/* Fills a recipe that starts as {0}, or fails with the line at fault. Whether a stage has such a
 * key, and takes such a value, is for that stage to say. */
void recipe_read(FILE *file, const char *name, struct recipe *recipe);
void recipe_free(struct recipe *recipe);

#endif
