/* Which tiles can be built on. Tiles start at the north-west corner, and are whole cells. */
#ifndef OREBOUND_SITES_BUILDABLE_H
#define OREBOUND_SITES_BUILDABLE_H

#include "orebound/scene.h"

/* All in metres. */
struct tile_rules {
    float size;
    float step;      /* the most that a tile's corners may differ, if cells let it have its size */
    float freeboard; /* the least that it must stand above the sea */
};

/* Sets every cell of scene->blocked to 1 if its tile is wet, too low, too uneven or missing, and
 * otherwise to 0. A tile's corners are its first cell and those of the tiles east and south. */
void buildable_mark(const struct scene *scene, const struct tile_rules *rules);

#endif
