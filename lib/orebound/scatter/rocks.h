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

/* clang-format off */
#define ROCK_DEFAULTS {                                                                     \
    .density = 1, .abundance = {1, 1, 1}, .gap = 1.5F, .shoulder = 2, .depot_clearing = 26, \
}
/* clang-format on */

struct props rocks_strew(const struct scene *scene, const struct rock_rules *rules,
                         const char *seed);

#endif
