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

#define BIOME_DEFAULTS                                                         \
    {                                                                          \
        .deep = 9, .frozen = 0.27F, .reef = 0.72F, .beach = 0.8F, .cliff = 37, \
        .mountain_line = NAN, .snow_line = NAN, .fraying = 1,                  \
    }

/* A hole gets BIOME_DEEP_OCEAN, where nothing grows or is built. */
void biomes_assign(const struct biome_params *params, struct random random,
                   const struct heightmap *map, const float *moisture, const float *temperature,
                   uint8_t *biomes);

#endif
