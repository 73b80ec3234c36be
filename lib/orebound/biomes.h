/* Decides each cell's biome from the ground and the climate. */
#ifndef OREBOUND_BIOMES_H
#define OREBOUND_BIOMES_H

#include "orebound/biome.h"
#include "orebound/climate.h"

/* The lines of a map that is given none, as shares of its rise. */
#define BIOMES_MOUNTAIN_SHARE 0.52F
#define BIOMES_SNOW_SHARE 0.7F

struct biome_params {
    float deep;         /* metres of sea */
    float frozen, reef; /* the sea freezes below one temperature; reefs need the other */
    float beach;        /* metres above the sea */
    float cliff;        /* degrees */
    float mountain_line, snow_line; /* metres, or NaN */
    float fraying;                  /* how far edges stray from the lines of height and climate */
};

/* clang-format off */
#define BIOME_DEFAULTS {                                                   \
    .deep = 9, .frozen = 0.27F, .reef = 0.72F, .beach = 0.8F, .cliff = 37, \
    .mountain_line = NAN, .snow_line = NAN, .fraying = 1,                  \
}
#define BIOME_OPTIONS(to)                                                                        \
    OPTION_FLOAT("deep", &(to).deep, 0, 1e4, "the depth at which deep ocean starts, in metres"), \
    OPTION_FLOAT("frozen", &(to).frozen, -1, 2, "the temperature below which the sea freezes"),  \
    OPTION_FLOAT("reef", &(to).reef, -1, 2, "the temperature above which reefs grow"),           \
    OPTION_FLOAT("beach", &(to).beach, 0, 1e3, "the top of the beach, in metres above the sea"), \
    OPTION_FLOAT("cliff", &(to).cliff, 1, 89, "the slope at which cliffs start, in degrees"),    \
    OPTION_FLOAT("mountain-line", &(to).mountain_line, -1e5, 1e5,                                \
                 "the height of rock and alpine meadow; 52% of the way to the summit"),          \
    OPTION_FLOAT("snow-line", &(to).snow_line, -1e5, 1e5,                                        \
                 "the height of snow and glacier; 70% of the way to the summit"),                \
    OPTION_FLOAT("fraying", &(to).fraying, 0, 3, "how far edges stray from contour lines")
/* clang-format on */

/* A hole gets BIOME_DEEP_OCEAN, where nothing grows or is built. */
void biomes_assign(const struct biome_params *params, struct random random,
                   const struct heightmap *map, const float *moisture, const float *temperature,
                   uint8_t *biomes);

#endif
