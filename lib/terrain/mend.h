/* Fills the holes in a map from the ground round them. */
#ifndef TERRAIN_MEND_H
#define TERRAIN_MEND_H

#include "terrain/heightmap.h"

/* Stretches a skin over each hole, pinned down where a stream has to cross it. With
 * `inner_only`, a hole that reaches the edge stays. Returns false if there is no ground at all. */
bool mend_holes(const struct heightmap *map, bool inner_only);

#endif
