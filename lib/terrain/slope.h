/* The tilt of the ground, by central differences. */
#ifndef TERRAIN_SLOPE_H
#define TERRAIN_SLOPE_H

#include "core/simd.h"
#include "terrain/heightmap.h"

static inline float slope_of_degrees(float degrees)
{
    return (float)portable_tan(degrees * RADIANS_PER_DEGREE);
}

/* The rise per metre eastward and southward at each cell of row `z`. Beside an edge or a hole it
 * is taken from the side that there is; in a hole it is 0. */
typedef void slope_kernel(const struct heightmap *map, int z, float *east, float *south);
SIMD_DECLARE(slope_kernel, slope_row);

#endif
