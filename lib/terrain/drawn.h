/* Lines that a user has drawn on the map, as a table of points: x z, and perhaps `line`. */
#ifndef TERRAIN_DRAWN_H
#define TERRAIN_DRAWN_H

#include "core/world.h"
#include "terrain/heightmap.h"

enum { DRAWN_MAX_LINES = 32, DRAWN_MAX_POINTS = 10000 };

struct drawn_point {
    float x, z; /* metres */
};

extern const struct layout drawn_point_layout;

struct drawn_line {
    const struct drawn_point *points;
    int count; /* at least 2 */
};

struct drawing {
    struct drawn_line lines[DRAWN_MAX_LINES];
    int count;
};

/* The lines of this table, which last as long as the world; none if there is no such table. A line
 * ends where the column `line` changes. Fails on a lone point, or one that is off the map. */
struct drawing drawn_lines(struct world *world, const char *name, const struct heightmap *map);

#endif
