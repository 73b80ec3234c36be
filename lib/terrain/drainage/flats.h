/* Drains the level ground that filling leaves. */
#ifndef TERRAIN_DRAINAGE_FLATS_H
#define TERRAIN_DRAINAGE_FLATS_H

#include <stdint.h>

#include "terrain/heightmap.h"

/* Gives each cell of DIRECTION_NONE a direction, along the cheapest way to an exit of its flat.
 * Dry cells are cheap where the unfilled `ground` lies low, and otherwise vary like rough country,
 * so that courses wind and merge. Returns -1, or a cell of a pit, which has no exit. */
int flats_drain(const struct heightmap *filled, const float *ground, const uint8_t *water,
                uint8_t *directions);

#endif
