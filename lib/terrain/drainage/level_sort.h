/* A field's cells in the order in which a level_heap would give them up. */
#ifndef TERRAIN_DRAINAGE_LEVEL_SORT_H
#define TERRAIN_DRAINAGE_LEVEL_SORT_H

#include "terrain/field.h"

/* Lists the cells that are above `floor`, lowest level first, and then lowest number. `cells` has
 * room for all, and no level is NaN. Returns how many there are. */
int level_sort(struct field levels, float floor, int *cells);

#endif
