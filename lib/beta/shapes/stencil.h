/* A stencil: the cells of a small box that lie inside any of some ellipsoids. Caves, veins and
 * lakes all have that shape, and all round the test alike. */
#ifndef BETA_SHAPES_STENCIL_H
#define BETA_SHAPES_STENCIL_H

#include <stdint.h>
#include <string.h>

#include "core/simd.h"

enum {
    STENCIL_MAX_SIDE = 24,
    STENCIL_MAX_HEIGHT = 64,
    STENCIL_ROW = STENCIL_MAX_SIDE + 8, /* with room for a vector to overhang */
};

struct ellipsoid {
    double x, y, z;
    double radius_x, radius_y, radius_z;
};

struct stencil {
    double x, y, z; /* the point at which the first cell is tested; the rest are 1 apart */
    int width, depth, height;
    uint64_t columns[STENCIL_MAX_SIDE][STENCIL_ROW]; /* by x and z, with a bit for each y */
};

/* Empties only the columns that it has: all of them would cost more than most drawings. */
static inline void stencil_place(struct stencil *stencil, double x, double y, double z, int width,
                                 int depth, int height)
{
    stencil->x = x;
    stencil->y = y;
    stencil->z = z;
    stencil->width = width;
    stencil->depth = depth;
    stencil->height = height;
    memset(stencil->columns, 0, width * sizeof stencil->columns[0]);
}

/* Adds the shapes, at those levels that have a bit in `levels`. */
typedef void stencil_kernel(struct stencil *stencil, const struct ellipsoid *shapes, int count,
                            uint64_t levels);
SIMD_DECLARE(stencil_kernel, stencil_draw);

#endif
