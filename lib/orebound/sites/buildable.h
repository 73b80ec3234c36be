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

/* clang-format off */
#define TILE_DEFAULTS {.size = 2, .step = 0.55F, .freeboard = 0.25F}
#define TILE_OPTIONS(to)                                                                      \
    OPTION_FLOAT("tile-size", &(to).size, 0.01, 1000, "metres; the side of a building tile"), \
    OPTION_FLOAT("tile-step", &(to).step, 0, 1000,                                            \
                 "metres; the most that its corners may differ"),                             \
    OPTION_FLOAT("freeboard", &(to).freeboard, 0, 1000,                                       \
                 "metres; the least that it stands above the sea")
/* clang-format on */

/* Sets every cell of scene->blocked to 1 if its tile is wet, too low, too uneven or missing, and
 * otherwise to 0. A tile's corners are its first cell and those of the tiles east and south. */
void buildable_mark(const struct scene *scene, const struct tile_rules *rules);

#endif
