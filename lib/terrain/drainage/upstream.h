/* Counts the cells that drain through each cell, and marks the rivers. */
#ifndef TERRAIN_DRAINAGE_UPSTREAM_H
#define TERRAIN_DRAINAGE_UPSTREAM_H

#include <stdint.h>

#include "terrain/heightmap.h"

/* A count includes the cell itself, and is 0 in a hole. The directions are those that
 * descent_point and flats_drain gave: free of loops, and outlets all round the border. */
void upstream_count(const struct heightmap *filled, const uint8_t *directions, uint32_t *counts);

/* A cell that is neither sea nor lake becomes river above `most_dry` cells, and else dry. */
void upstream_mark_rivers(const struct heightmap *filled, const uint32_t *counts, uint32_t most_dry,
                          uint8_t *water);

/* Adds `yield` to the counts of this cell and of all that it drains through. */
void upstream_add_spring(const struct heightmap *map, const uint8_t *directions, int cell,
                         uint32_t yield, uint32_t *counts);

#endif
