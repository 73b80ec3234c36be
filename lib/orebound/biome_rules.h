/* The inner loops of biomes.c. */
#ifndef OREBOUND_BIOME_RULES_H
#define OREBOUND_BIOME_RULES_H

#include "core/simd.h"
#include "orebound/biomes.h"

struct biome_rules {
    struct biome_params params; /* with both lines known */
    float sea_level, rise;      /* metres */
    float cliff_slope;
};

/* One row of everything that the rules read. */
struct biome_inputs {
    const float *height, *moisture, *temperature;
    const float *east, *south;   /* the slope */
    const float *mean, *climate; /* the height round about; noise for the climate's edges */
    const float *lines;          /* noise for the lines of height */
    const float *seaward;        /* the share of the ground round about that is sea */
};

typedef void biome_kernel(const struct biome_rules *rules, const struct biome_inputs *inputs,
                          int width, uint8_t *biomes);
SIMD_DECLARE(biome_kernel, biome_choose_row);

/* Copies the middle of three rows, giving lone cells of land to a neighbour's biome. */
typedef void biome_tidy_kernel(const uint8_t *const rows[3], int width, uint8_t *biomes);
SIMD_DECLARE(biome_tidy_kernel, biome_tidy_row);

#endif
