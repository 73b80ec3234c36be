/* The river cells of a map, as a network. */
#ifndef TERRAIN_STREAMS_COURSES_H
#define TERRAIN_STREAMS_COURSES_H

#include "terrain/streams/network.h"
#include "terrain/streams/rivers.h"

/* A station for each river cell, at the ground's height, and a mouth for each lake or sea cell that
 * one runs into, at that water's level. A river that leaves the map has a mouth on its last cell.
 * Returns a river cell whose directions loop or leave the map unmarked, or else -1. */
int courses_trace(const struct heightmap *map, const struct river_layers *layers,
                  struct network *network);

/* The level of the lake or sea on this cell. */
float courses_still_level(const struct heightmap *map, const struct river_layers *layers,
                          size_t cell);

#endif
