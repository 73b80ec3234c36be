/* Changes the biomes beside water: wetlands on low, damp ground, and a ring round each lake. */
#ifndef OREBOUND_SHORES_H
#define OREBOUND_SHORES_H

#include <stdint.h>

#include "core/random.h"
#include "core/simd.h"
#include "terrain/heightmap.h"

enum {
    SHORES_MAX_REACH_CELLS = 180 /* the most whose square, twice over, fits in 16 bits */
};

struct shore_params {
    float reach;  /* metres from water within which there may be wetland */
    float height; /* and metres above the sea */
    float damp;   /* the moisture that it needs */
    float ring;   /* metres */
};

/* clang-format off */
#define SHORE_DEFAULTS {.reach = 14, .height = 7, .damp = 0.5F, .ring = 2}
#define SHORE_OPTIONS(to)                                                                   \
    OPTION_FLOAT("reach", &(to).reach, 0, 1e5, "of wetland from the water, in metres"),     \
    OPTION_FLOAT("height", &(to).height, 0.01, 1e5, "the most that it lies above the sea"), \
    OPTION_FLOAT("damp", &(to).damp, 0, 1, "the moisture that it needs"),                   \
    OPTION_FLOAT("ring", &(to).ring, 0, 1e5, "the width of the ring round a lake, in metres")
/* clang-format on */

struct shore_layers {
    const float *moisture, *temperature;
    const uint8_t *water;
    uint8_t *biomes;
};

/* Without a sea, heights count from the map's lowest cell. */
void shores_change(const struct shore_params *params, struct random random,
                   const struct heightmap *map, const struct shore_layers *layers);

/* For rows `first` to `end`, the squared distance in cells to the nearest cell whose water is one
 * of `kinds`, a set of bits. It is exact up to `reach` cells, and beyond that merely larger. */
typedef void shore_distance_kernel(const struct heightmap *map, const uint8_t *water,
                                   unsigned kinds, int reach, int first, int end,
                                   uint16_t *squares);
SIMD_DECLARE(shore_distance_kernel, shore_distances);

#endif
