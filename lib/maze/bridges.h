/* Joining the parts of a shape, such as the letters of a word, so that one maze can fill them. */
#ifndef MAZE_BRIDGES_H
#define MAZE_BRIDGES_H

#include <stdint.h>

#include "core/geometry.h"

/* Adds corridors one cell wide across the shortest gaps, just enough to leave one part. The shape
 * is as in shape.h. */
void maze_bridge_parts(struct size size, uint8_t *shape);

#endif
