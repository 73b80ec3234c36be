/* Digs the rivers that `flow` found, and gives all water its surface. */
#ifndef TERRAIN_STREAMS_RIVERS_H
#define TERRAIN_STREAMS_RIVERS_H

#include <stdint.h>

#include "core/table.h"
#include "terrain/heightmap.h"

struct river_params {
    float depth;      /* metres from the old ground to the bed of the largest river */
    float brook;      /* the smallest one's share of that */
    float bank;       /* degrees */
    float ford_depth; /* metres of water over a road */
    bool waterfalls;
    float fall_slope;  /* degrees: the steepness of ground that a river falls over */
    float fall_height; /* metres: the least drop that counts */
};

/* clang-format off */
#define RIVER_DEFAULTS {                                                                \
    .depth = 4.2F, .brook = 1.0F / 3, .bank = 30, .ford_depth = 0.3F, .fall_slope = 30, \
    .fall_height = 2,                                                                   \
}
#define RIVER_OPTIONS(to)                                                                    \
    OPTION_FLOAT("depth", &(to).depth, 0.05, 100, "of the largest river's bed, in metres"),  \
    OPTION_FLOAT("brook", &(to).brook, 0.05, 1, "the smallest river's share of that depth"), \
    OPTION_FLOAT("bank", &(to).bank, 5, 80, "the slope of the banks, in degrees"),           \
    OPTION_FLOAT("ford-depth", &(to).ford_depth, 0.05, 100,                                  \
                 "of the water over a road, in metres"),                                     \
    OPTION_FLAG("waterfalls", &(to).waterfalls,                                              \
                "let rivers fall over cliffs, and list the falls"),                          \
    OPTION_FLOAT("fall-slope", &(to).fall_slope, 5, 85,                                      \
                 "the least slope of a river that falls, in degrees"),                       \
    OPTION_FLOAT("fall-height", &(to).fall_height, 0.1, 14, "the least drop of a fall, in metres")
/* clang-format on */

/* Layers of the map's shape. */
struct river_layers {
    const float *filled;
    const uint8_t *directions;
    const uint32_t *flow;
    const uint8_t *road; /* or NULL */
    uint8_t *water;      /* rivers are widened in it */
    float *levels;       /* set to the surface of all water, and to NaN elsewhere */
};

/* Table "waterfalls", in metres. The place is the middle of the lip, and y the water's level. */
struct waterfall {
    float x, z, y;
    float drop, width;
    uint32_t flow; /* cells */
};

extern const struct layout waterfall_layout;

struct rivers_result {
    int lost_cell; /* a river cell whose directions lead nowhere, with nothing dug; or else -1 */
    struct waterfall *falls; /* for the caller to mem_free */
    int fall_count;
};

struct rivers_result rivers_dig(const struct river_params *params, const struct heightmap *map,
                                const struct river_layers *layers);

#endif
