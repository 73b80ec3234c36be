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
#define ROCK_OPTIONS(to)                                                                      \
    OPTION_FLOAT("density", &(to).density, 0, 10, "times as many of every kind"),             \
    OPTION_FLOAT("stones", &(to).abundance[ROCK_STONE], 0, 10, "times as many stones"),       \
    OPTION_FLOAT("boulders", &(to).abundance[ROCK_BOULDER], 0, 10, "times as many boulders"), \
    OPTION_FLOAT("outcrops", &(to).abundance[ROCK_OUTCROP], 0, 10, "times as many outcrops"), \
    OPTION_FLOAT("gap", &(to).gap, 0.1, 100, "least metres between rocks"),                   \
    OPTION_FLOAT("shoulder", &(to).shoulder, 0, 30, "metres kept clear beside a road"),       \
    OPTION_FLOAT("depot-clearing", &(to).depot_clearing, 0, 1e4,                              \
                 "metres kept clear round the Depot")
/* clang-format on */

struct props rocks_strew(const struct scene *scene, const struct rock_rules *rules,
                         const char *seed);

#endif
