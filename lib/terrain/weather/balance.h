/* Changes the ground without changing its volume. */
#ifndef TERRAIN_WEATHER_BALANCE_H
#define TERRAIN_WEATHER_BALANCE_H

#include "terrain/field.h"

/* Adds the changes to the heights, with the gains or the losses scaled down to match the others,
 * and frees them. Those in holes do not count. */
void balance_add(struct smooth_field changes, const struct heightmap *map);

#endif
