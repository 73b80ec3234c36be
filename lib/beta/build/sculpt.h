/* Beta terrain in the shape of a heightmap: bare stone and water, as `density` would leave it. */
#ifndef BETA_BUILD_SCULPT_H
#define BETA_BUILD_SCULPT_H

#include <stdint.h>

#include "formats/spot.h"
#include "terrain/heightmap.h"

struct sculpture {
    const struct heightmap *map;
    const float *water_levels; /* metres, for each cell, and NaN where it is dry; or NULL */
    struct area area;          /* the blocks that it covers */
    int blend_blocks;          /* inside its edge, over which it meets the terrain that was there */
    double base_m;             /* the height that is level with Beta's sea */
    double blocks_per_m;
};

/* Makes the map as large as fits the middle of `room`, with its highest point at `peak_y`. A map
 * with no sea has its lowest point just above Beta's. */
struct sculpture sculpt_fit(const struct heightmap *map, const float *water_levels,
                            struct area room, int peak_y, int blend_blocks);

/* Reshapes the chunk that covers `area`. Its `temperatures` say where water freezes. Lakes and
 * rivers get banks that hold them. Columns over holes in the map are left as they were. */
void sculpt_chunk(const struct sculpture *sculpture, struct area area, const double *temperatures,
                  uint8_t *blocks);

/* The dry place nearest the middle. Returns false if there is none. */
bool sculpt_spawn(const struct sculpture *sculpture, struct spot *spawn);

#endif
