/* --mask LAYER: a stage acts in proportion to that layer, and not at all where it is 0. */
#ifndef TERRAIN_MASK_H
#define TERRAIN_MASK_H

#include "core/program.h"
#include "core/world.h"

/* `name` is a const char * that starts as NULL, which means no mask. */
#define MASK_OPTION(name) \
    OPTION_TEXT("mask", &(name), "LAYER", "act in proportion to this layer, from 0 to 1")

/* Adds the mask to the layers that the program reads. Call it once the options are parsed. */
void mask_declare(struct program *program, const char *name);

/* A share from 0 to 1 for each cell of `like`, for the caller to mem_free; NULL if there is no
 * mask. The layer may be of any type. A missing cell counts as 0, and a value above 1 as 1. */
float *mask_shares(const struct world *world, const char *name, const struct layer *like);

#endif
