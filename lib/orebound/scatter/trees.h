/* Which tree stands where. */
#ifndef OREBOUND_SCATTER_TREES_H
#define OREBOUND_SCATTER_TREES_H

#include "orebound/scatter/scatter.h"

/* Lengths are in metres. */
struct tree_rules {
    float density;                  /* multiplies every species */
    float abundance[SPECIES_COUNT]; /* multiplies one */
    float line_start, line_end;     /* above scene_datum: trees thin out between these */
    float top_size;                 /* the share of its size that a tree has at line_end */
    float gap;                      /* between trunks */
    float shoulder, depot_clearing;
};

/* clang-format off */
#define TREE_DEFAULTS {                                                                  \
    .density = 1, .abundance = {1, 1, 1, 1, 1, 1, 1}, .line_start = 92, .line_end = 108, \
    .top_size = 0.55F, .gap = 2.5F, .shoulder = 2, .depot_clearing = 26,                 \
}
/* clang-format on */

struct props trees_plant(const struct scene *scene, const struct tree_rules *rules,
                         const char *seed);

#endif
