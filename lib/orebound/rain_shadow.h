/* Wind drops its rain on the slopes that it climbs, and leaves the land behind them dry. */
#ifndef OREBOUND_RAIN_SHADOW_H
#define OREBOUND_RAIN_SHADOW_H

#include "terrain/heightmap.h"

/* `strength` is the moisture lost in the deepest shadow, and `wind` the bearing that it blows from,
 * in degrees. The map has no holes. */
void rain_shadow_cast(const struct heightmap *map, float strength, float wind, float *moisture);

#endif
