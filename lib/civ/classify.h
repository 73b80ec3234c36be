/* Real ground as a Civ map: many cells of height become one square of terrain. */
#ifndef CIV_CLASSIFY_H
#define CIV_CLASSIFY_H

#include "civ/map.h"
#include "core/random.h"
#include "core/sample.h"
#include "terrain/heightmap.h"

/* All but the heights may be NULL. They lie over the heights, cell for cell. */
struct civ_ground {
    struct heightmap map;
    const uint8_t *water; /* an enum water */
    const uint8_t *biomes;
    struct classes biome_names;
};

struct civ_classing {
    float mountains, hills, rivers; /* shares of the land */
    int temperature, climate;       /* the game's knobs, for ground that has no biomes */
    struct random random;
};

/* Fits the ground into the map, in proportion, between two poles, with ocean around it. */
void civ_classify(const struct civ_ground *ground, const struct civ_classing *classing,
                  struct civ_map map);

#endif
