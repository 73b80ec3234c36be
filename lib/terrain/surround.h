/* A map with made-up ground all round it, for work that would otherwise leave a mark at its edge.
 */
#ifndef TERRAIN_SURROUND_H
#define TERRAIN_SURROUND_H

#include "terrain/field.h"

bool surround_is_sea(const struct heightmap *map); /* no land reaches the edge */

/* Sets the outer `margin` cells of each side, so that they carry on the slopes within. */
void surround_fill(struct field wide, int margin);

/* A copy with such a margin. */
struct heightmap surround_add(const struct heightmap *map, int margin);

/* Copies the middle back, and frees the rest. */
void surround_remove(struct heightmap *wide, const struct heightmap *map);

#endif
