/* Lets drops fall all over a grid, on any number of threads with the same result. */
#ifndef TERRAIN_RAIN_H
#define TERRAIN_RAIN_H

#include "core/random.h"
#include "terrain/drops.h"

/* Supplies the ground's brushes itself. A drop that lands in the sea does nothing. */
void rain_on(struct drop_ground ground, struct random random, float drops_per_cell);

#endif
