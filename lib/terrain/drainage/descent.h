/* Points each cell of a filled surface downhill. */
#ifndef TERRAIN_DRAINAGE_DESCENT_H
#define TERRAIN_DRAINAGE_DESCENT_H

#include <stdint.h>

#include "core/simd.h"
#include "terrain/drainage/direction.h"
#include "terrain/heightmap.h"

enum descent {
    DESCENT_LOWEST,
    DESCENT_STEEPEST,
};

#define DESCENT_WORDS "lowest|steepest"

/* What a cell with no lower neighbour holds, until flats_drain gives it a direction. */
enum { DIRECTION_NONE = DIRECTION_COUNT };

/* Ties go to the first of E, S, W, N, SE, SW, NW and NE. */
void descent_point(const struct heightmap *filled, enum descent rule, uint8_t *directions);

/* One row that is not on the border, less its two ends. */
typedef void descent_kernel(const struct heightmap *filled, enum descent rule, int z, uint8_t *row);
SIMD_DECLARE(descent_kernel, descent_point_row);

#endif
