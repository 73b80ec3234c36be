/* Basins for lakes. Noise alone leaves some seeds with none. */
#ifndef OREBOUND_BASINS_H
#define OREBOUND_BASINS_H

#include "core/random.h"
#include "terrain/heightmap.h"

enum { BASINS_MAX = 200 };

/* Scoops up to `count` basins out of gentle, hollow ground at most `highest` metres up, from one of
 * `radius` metres down to smaller ones. The map has a sea, which none of them comes down to, and no
 * holes. */
void basins_scoop(int count, float radius, float highest, struct random random,
                  const struct heightmap *map);

#endif
