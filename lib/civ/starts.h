/* Fair places to start from, for any number of players on a map of any size. */
#ifndef CIV_STARTS_H
#define CIV_STARTS_H

#include "civ/map.h"
#include "core/geometry.h"

/* Fills in up to `wanted` squares of land: the best city sites on roomy continents, as far apart
 * as that many can be. Returns how many, which is fewer only if the land runs out. */
int civ_spread_starts(struct civ_map map, int seed, int wanted, struct place *starts);

#endif
