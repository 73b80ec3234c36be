/* Tells lakes from the shallow hollows that stay dry. */
#ifndef TERRAIN_DRAINAGE_LAKES_H
#define TERRAIN_DRAINAGE_LAKES_H

#include <stdint.h>

#include "terrain/heightmap.h"

#define LAKES_USUAL_DEPTH_M 1.4F
#define LAKES_DEPTH_OPTION(to)                                   \
    OPTION_FLOAT("lake-depth", &(to), 0, HEIGHTMAP_MAX_HEIGHT_M, \
                 "metres; a basin deeper than this is a lake")

/* Sets every cell of `water` to dry, sea or lake. A basin that fill_hollows has filled by more than
 * `lake_depth` metres anywhere is a lake out to its spill level. */
void lakes_mark(const struct heightmap *map, const float *filled, float lake_depth, uint8_t *water);

#endif
