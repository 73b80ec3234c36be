/* Which tree stands where. */
#ifndef OREBOUND_SCATTER_TREES_H
#define OREBOUND_SCATTER_TREES_H

#include "orebound/scatter/scatter.h"

#define TREE_USUAL_RISE_M 160.0F /* from shore to summit, for which the usual tree line is set */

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
#define TREE_OPTIONS(to, tree_line)                                                                \
    OPTION_FLOAT("density", &(to).density, 0, 10, "times as many of every species"),               \
    OPTION_FLOAT("spruce", &(to).abundance[SPECIES_SPRUCE], 0, 10,                                 \
                 "times as many of this species"),                                                 \
    OPTION_FLOAT("pine", &(to).abundance[SPECIES_PINE], 0, 10, "times as many of this species"),   \
    OPTION_FLOAT("oak", &(to).abundance[SPECIES_OAK], 0, 10, "times as many of this species"),     \
    OPTION_FLOAT("birch", &(to).abundance[SPECIES_BIRCH], 0, 10, "times as many of this species"), \
    OPTION_FLOAT("fir", &(to).abundance[SPECIES_FIR], 0, 10, "times as many of this species"),     \
    OPTION_FLOAT("beech", &(to).abundance[SPECIES_BEECH], 0, 10, "times as many of this species"), \
    OPTION_FLOAT("snag", &(to).abundance[SPECIES_SNAG], 0, 10, "times as many of this species"),   \
    OPTION_RANGE("tree-line", &(tree_line), "metres above the sea over which trees thin out"),     \
    OPTION_FLOAT("top-size", &(to).top_size, 0.05, 1,                                              \
                 "the share of its size that the last tree has"),                                  \
    OPTION_FLOAT("gap", &(to).gap, 0.1, 100, "least metres between trunks"),                       \
    OPTION_FLOAT("shoulder", &(to).shoulder, 0, 30, "metres kept clear beside a road"),            \
    OPTION_FLOAT("depot-clearing", &(to).depot_clearing, 0, 1e4,                                   \
                 "metres kept clear round the Depot")
/* clang-format on */

struct props trees_plant(const struct scene *scene, const struct tree_rules *rules,
                         const char *seed);

#endif
