/* The three fields of noise from which an island grows. */
#ifndef OREBOUND_ISLAND_H
#define OREBOUND_ISLAND_H

#include "orebound/climate.h"

enum {
    ISLAND_GENERATOR = 1, /* raised by any change that moves a tree */
    ISLAND_SIDE_M = 2112,
    ISLAND_PREVIEW_CELLS = 12, /* to a side of one cell of a preview */
};

/* Lengths are in metres. Only the proportions of the heights last: `relief` sets the summit. */
struct island_params {
    float scale; /* multiplies every length; NaN for island_scale */
    int octaves;
    float warp, warp_period;
    float hill_height, hill_period;
    float range_height, range_period;
    float ranges;   /* the share of the map that they cover */
    float centring; /* how strongly they are drawn to the middle */
    float ridge_height, ridge_period;
    float plain_ridges, forest_ridges, snow_smoothing; /* shares of the mountains' detail */
    struct climate_params moisture, temperature;
};

#define ISLAND_DEFAULTS                                                                    \
    {                                                                                      \
        .scale = NAN, .octaves = 6, .warp = 38, .warp_period = 520, .hill_height = 2.7F,   \
        .hill_period = 330, .range_height = 62, .range_period = 760, .ranges = 0.225F,     \
        .centring = 1.25F, .ridge_height = 75, .ridge_period = 340, .plain_ridges = 0.03F, \
        .forest_ridges = 0.075F, .snow_smoothing = 0.3F, .moisture = CLIMATE_MOISTURE,     \
        .temperature = CLIMATE_TEMPERATURE,                                                \
    }

/* How many times as wide as the usual island a map is. */
static inline float island_extent(const struct heightmap *map)
{
    return sqrtf((float)map->width * map->cell_x * (float)map->depth * map->cell_z) / ISLAND_SIDE_M;
}

/* A smaller map holds a whole island in miniature, and a larger one has more hills. */
static inline float island_scale(const struct heightmap *map)
{
    return min_float(island_extent(map), 1);
}

/* Fills the map's heights and the two arrays of its shape. */
void island_noise(const struct island_params *params, const char *seed, const struct heightmap *map,
                  float *moisture, float *temperature);

#endif
