/* Erosion by streams and rain: valleys, gullies on their flanks, and fill on their floors. */
#ifndef TERRAIN_ERODE_H
#define TERRAIN_ERODE_H

#include "terrain/drops.h"
#include "terrain/streams/beds.h"
#include "terrain/streams/valleys.h"

struct erode_params {
    float rain; /* drops to a cell, over all scales together */

    /* Metres. Rain also falls on copies of the map with cells up to this size, and streams run on
     * the coarsest. A map with larger cells gets rain alone. */
    float coarsest;

    struct drop_params drop;
    struct valley_params valleys;
    struct bed_params beds;
};

/* clang-format off */
#define ERODE_DEFAULTS {                                                             \
    .rain = 0.25F, .coarsest = 8,                                                    \
    .drop = {.steps = 40, .capacity = 2, .digging = 0.25F, .settling = 0.1F,         \
             .inertia = 0.05F, .evaporation = 0.02F},                                \
    .valleys = {.depth = 55, .shelves = 0.4F, .lake_depth = 1.4F},                   \
    .beds = {.area = 5000, .depth = 1.1F, .winding = 1, .ledge = 3.5F},              \
}
/* clang-format on */

void erode(const struct erode_params *params, struct random random, const struct heightmap *map);

#endif
