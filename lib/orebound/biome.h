/* The island's biomes: the values of the layer "biome". */
#ifndef OREBOUND_BIOME_H
#define OREBOUND_BIOME_H

#include <stdbool.h>

/* These numbers are stored in streams and packs. The bed of a lake or river keeps a land biome. */
enum biome {
    BIOME_DEEP_OCEAN,
    BIOME_SHALLOW_OCEAN,
    BIOME_FROZEN_OCEAN,
    BIOME_REEF,

    BIOME_BEACH,
    BIOME_CLIFF,
    BIOME_BARE_ROCK,
    BIOME_SNOW,
    BIOME_GLACIER,
    BIOME_ALPINE_MEADOW,

    BIOME_MARSH,
    BIOME_SWAMP,
    BIOME_MANGROVE,

    /* Those of the Whittaker table: first open ground, then ground under a canopy. */
    BIOME_COLD_DESERT,
    BIOME_TEMPERATE_DESERT,
    BIOME_HOT_DESERT,
    BIOME_TUNDRA,
    BIOME_STEPPE,
    BIOME_HEATH,
    BIOME_GRASSLAND,
    BIOME_MEADOW,
    BIOME_SHRUBLAND,
    BIOME_SAVANNA,

    BIOME_WOODLAND,
    BIOME_BOREAL_FOREST,
    BIOME_TEMPERATE_FOREST,
    BIOME_TEMPERATE_RAINFOREST,
    BIOME_TROPICAL_DRY_FOREST,
    BIOME_TROPICAL_RAINFOREST,

    BIOME_COUNT
};

extern const char *const biome_names[BIOME_COUNT];

static inline bool biome_is_ocean(int biome)
{
    return biome <= BIOME_REEF;
}

static inline bool biome_is_wetland(int biome)
{
    return biome >= BIOME_MARSH && biome <= BIOME_MANGROVE;
}

static inline bool biome_has_canopy(int biome)
{
    return biome >= BIOME_WOODLAND;
}

#endif
