/* The three fields of noise from which an island grows. */
#ifndef OREBOUND_ISLAND_H
#define OREBOUND_ISLAND_H

#include "orebound/climate.h"
#include "orebound/guide.h"

#define ISLAND_MIN_CELL_M 0.1
#define ISLAND_MAX_CELL_M 100

enum {
    ISLAND_MIN_SIDE = 16,
    ISLAND_MAX_SIDE = 16384,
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
    const struct guide *guide; /* says where the ranges are; or NULL */
};

/* clang-format off */
#define ISLAND_DEFAULTS {                                                              \
    .scale = NAN, .octaves = 6, .warp = 38, .warp_period = 520, .hill_height = 2.7F,   \
    .hill_period = 330, .range_height = 62, .range_period = 760, .ranges = 0.225F,     \
    .centring = 1.25F, .ridge_height = 75, .ridge_period = 340, .plain_ridges = 0.03F, \
    .forest_ridges = 0.075F, .snow_smoothing = 0.3F, .moisture = CLIMATE_MOISTURE,     \
    .temperature = CLIMATE_TEMPERATURE,                                                \
}
#define ISLAND_OPTIONS(to)                                                                         \
    OPTION_FLOAT("scale", &(to).scale, 0.005, 100,                                                 \
                 "multiplies every length below; 1, or less on a map under 2112 m"),               \
    OPTION_INT("octaves", &(to).octaves, 1, FRACTAL_MAX_OCTAVES, "of the hills and ridges"),       \
    OPTION_FLOAT("warp", &(to).warp, 0, 1000, "how far the height is pushed sideways, in metres"), \
    OPTION_FLOAT("warp-period", &(to).warp_period, 10, 1e5, "the breadth of that push"),           \
    OPTION_FLOAT("hill-height", &(to).hill_height, 0, 1000, "of the lowland's swell, in metres"),  \
    OPTION_FLOAT("hill-period", &(to).hill_period, 10, 1e5, "its breadth"),                        \
    OPTION_FLOAT("ranges", &(to).ranges, 0, 1, "the share of the map under ranges"),               \
    OPTION_FLOAT("centring", &(to).centring, 0, 10, "how strongly they keep to the middle"),       \
    OPTION_FLOAT("range-height", &(to).range_height, 0, 1000, "of their bulk, in metres"),         \
    OPTION_FLOAT("range-period", &(to).range_period, 10, 1e5, "their breadth"),                    \
    OPTION_FLOAT("ridge-height", &(to).ridge_height, 0, 1000, "of the ridges on them, in metres"), \
    OPTION_FLOAT("ridge-period", &(to).ridge_period, 10, 1e5, "their breadth"),                    \
    OPTION_FLOAT("plain-ridges", &(to).plain_ridges, 0, 1, "their share on dry plains"),           \
    OPTION_FLOAT("forest-ridges", &(to).forest_ridges, 0, 1, "their share in forest"),             \
    OPTION_FLOAT("snow-smoothing", &(to).snow_smoothing, 0, 1, "the detail lost under snow"),      \
    OPTION_FLOAT("moisture", &(to).moisture.mean, 0, 1, "its mean"),                               \
    OPTION_FLOAT("moisture-spread", &(to).moisture.spread, 0, 1, "its standard deviation"),        \
    OPTION_FLOAT("moisture-period", &(to).moisture.period, 10, 1e5, "its breadth, in metres"),     \
    OPTION_INT("moisture-octaves", &(to).moisture.octaves, 1, FRACTAL_MAX_OCTAVES, "its octaves"), \
    OPTION_FLOAT("temperature", &(to).temperature.mean, 0, 1, "its mean at sea level"),            \
    OPTION_FLOAT("temperature-spread", &(to).temperature.spread, 0, 1, "its standard deviation"),  \
    OPTION_FLOAT("temperature-period", &(to).temperature.period, 10, 1e5,                          \
                 "its breadth, in metres"),                                                        \
    OPTION_INT("temperature-octaves", &(to).temperature.octaves, 1, FRACTAL_MAX_OCTAVES,           \
               "its octaves")
/* clang-format on */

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
