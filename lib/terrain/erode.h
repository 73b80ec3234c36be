/* Erosion by rain: gullies on the flanks, and fill in the valleys. */
#ifndef TERRAIN_ERODE_H
#define TERRAIN_ERODE_H

#include "core/random.h"
#include "terrain/drops.h"

struct erode_params {
    float rain;     /* drops to a cell, over all scales together */
    float coarsest; /* metres: rain also falls on copies of the map with cells up to this size */
    struct drop_params drop;
};

#define ERODE_DEFAULTS                  \
    {                                   \
        .rain = 0.25F, .coarsest = 8,   \
        .drop = {.steps = 40,           \
                 .capacity = 2,         \
                 .digging = 0.25F,      \
                 .settling = 0.1F,      \
                 .inertia = 0.05F,      \
                 .evaporation = 0.02F}, \
    }

void erode_by_rain(const struct erode_params *params, struct random random,
                   const struct heightmap *map);

#endif
