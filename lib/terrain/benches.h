/* Gives hills flat tops, steep flanks and flat feet. */
#ifndef TERRAIN_BENCHES_H
#define TERRAIN_BENCHES_H

#include "terrain/heightmap.h"

struct bench_params {
    float radius;   /* metres: the reach of the local mean */
    float height;   /* metres: the difference from that mean at which the S-curve levels off */
    float strength; /* 0 changes nothing; at 1 a flank is twice as steep about the mean */
};

/* clang-format off */
#define BENCH_DEFAULTS {.radius = 70, .height = 3, .strength = 0.5F}
#define BENCH_OPTIONS(to)                                                                      \
    OPTION_FLOAT("radius", &(to).radius, 0.01, 1e5, "the reach of the local mean, in metres"), \
    OPTION_FLOAT("height", &(to).height, 0.01, 1e4,                                            \
                 "the difference from it at which the curve levels off, in metres"),           \
    OPTION_FLOAT("strength", &(to).strength, 0, 3, "at 1, a flank becomes twice as steep")
/* clang-format on */

/* Leaves the sea, the coastline and holes as they are. */
void benches_cut(const struct bench_params *params, const struct heightmap *map);

#endif
