/* Fills every hollow of the ground to the level at which it spills. */
#ifndef TERRAIN_DRAINAGE_FILL_H
#define TERRAIN_DRAINAGE_FILL_H

#include "core/simd.h"
#include "terrain/heightmap.h"

/* Gives each cell the lowest level at which water gets from it to an outlet, by steps to any of the
 * eight neighbours. The outlets are the border, the sea and the cells beside holes. Holes stay NaN.
 * Takes time in proportion to n log n at worst. */
typedef void fill_kernel(const struct heightmap *map, float *filled);

fill_kernel fill_hollows;
SIMD_DECLARE(fill_kernel, fill_hollows);

#endif
