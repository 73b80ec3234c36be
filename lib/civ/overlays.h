/* Specials, huts and shields. No map stores them: each follows from a square's place and terrain,
 * and from the seed that the map was grown with. */
#ifndef CIV_OVERLAYS_H
#define CIV_OVERLAYS_H

#include "civ/map.h"

enum civ_overlay {
    CIV_SPECIAL = 1, /* on grassland and river it is marked, but gives nothing */
    CIV_HUT = 2,
    CIV_SHIELD = 4,
};

enum {
    CIV_NO_SEED = -1 /* for a map whose seed is unknown, and which so has only its shields */
};

enum civ_special {
    CIV_NO_SPECIAL,
    CIV_OASIS,
    CIV_HORSES,
    CIV_GAME,
    CIV_COAL,
    CIV_GOLD,
    CIV_SEALS,
    CIV_OIL,
    CIV_GEMS,
    CIV_FISH,
    CIV_SPECIALS,
};

/* The sum of a square's overlays. */
int civ_overlays_at(struct civ_map map, int seed, int x, int z);

/* The same for every square. */
void civ_overlays(struct civ_map map, int seed, uint8_t *overlays);

/* What a square with this terrain and these overlays has to offer. */
enum civ_special civ_special_of(enum civ_terrain terrain, int overlays);

#endif
