/* A heightmap as few triangles: a right-triangulated irregular network (TIN). Each tile starts as
 * two triangles, and a triangle is halved while any sample under it is too far from it. The two
 * that share a long side are always halved together, even across tiles, so there are no cracks. */
#ifndef SCENE_TIN_H
#define SCENE_TIN_H

#include <stdint.h>

#include "core/geometry.h"
#include "terrain/heightmap.h"

enum { TIN_TILE = 256 }; /* cells along a side; a power of two */

/* Samples, anticlockwise from above. The right angle is at c. */
struct tin_triangle {
    struct place a, b, c;
};

struct tin {
    const struct heightmap *map;
    float error; /* metres, up or down */
    struct size tiles;
    uint8_t *is_halved; /* for each sample of whole tiles: the long side whose middle it is */
};

struct size tin_tiles(const struct heightmap *map);

struct tin tin_build(const struct heightmap *map, float error);
void tin_free(struct tin *tin);

/* Visits a tile's triangles. None covers a hole, or reaches beyond the map. */
typedef void tin_visitor(void *context, struct tin_triangle triangle);
void tin_visit(const struct tin *tin, struct place tile, tin_visitor *visit, void *context);

/* The height of the triangles, where sample k lies at k; NaN in a hole. A place beyond the map has
 * the height of its edge. */
float tin_height(const struct tin *tin, double x, double z);

#endif
