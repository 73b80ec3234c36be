/* The rocks that are large enough to be objects of the world. */
#ifndef OREBOUND_SCATTER_ROCKS_H
#define OREBOUND_SCATTER_ROCKS_H

#include "orebound/scatter/scatter.h"

/* Lengths are in metres. */
struct rock_rules {
    float density;               /* multiplies every kind */
    float abundance[ROCK_COUNT]; /* multiplies one */
    float gap;                   /* between their centres */
    float shoulder, depot_clearing;
};

struct props rocks_strew(const struct scene *scene, const struct rock_rules *rules,
                         const char *seed);

#endif
