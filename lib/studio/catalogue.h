/* What the Studio may run: the families' scripts, and our own programs. */
#ifndef STUDIO_CATALOGUE_H
#define STUDIO_CATALOGUE_H

#include "plan/pipeline.h"

struct world_script {
    const char *name;
    const char *family;
    int max_side; /* its size may have the area of a square with this side */

    /* What it offers to start from: the kind, the files' ending, and the start of the line that
     * describes each. */
    struct {
        const char *kind, *ending, *caption;
    } stock;

    struct pipeline *pipeline;
    struct words summaries; /* of its stages, in order */
};

extern struct world_script world_scripts[]; /* ended by {0} */

/* Asks each script for its stages, and each stage for its knobs, so that no job need ask again. */
void catalogue_load(struct arena *arena);

const struct world_script *catalogue_script(const char *name); /* or NULL */

/* A program as a stage by itself. Fails unless it is one that works on worlds. */
struct stage *catalogue_program(struct arena *arena, const char *name);

/* Adds the table of the scripts and their stock. */
void catalogue_add_gallery(struct text *table);

#endif
