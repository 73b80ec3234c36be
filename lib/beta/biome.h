/* Beta's biomes. The game neither numbers nor saves them, so the ids are worldpipe's. */
#ifndef BETA_BIOME_H
#define BETA_BIOME_H

#include "core/sample.h"

enum beta_biome {
    BETA_RAINFOREST,
    BETA_SWAMPLAND,
    BETA_SEASONAL_FOREST,
    BETA_FOREST,
    BETA_SAVANNA,
    BETA_SHRUBLAND,
    BETA_TAIGA,
    BETA_DESERT,
    BETA_PLAINS,
    BETA_ICE_DESERT, /* no climate gives it */
    BETA_TUNDRA,
    BETA_HELL,
    BETA_SKY,
    BETA_BIOME_COUNT
};

extern const struct classes beta_biome_classes;

#endif
