#include "beta/shapes/stencil.h"

#include <stdbool.h>

static bool is_inside(const struct ellipsoid *shape, double x, double y, double z)
{
    double p = (x - shape->x) / shape->radius_x;
    double q = (y - shape->y) / shape->radius_y;
    double r = (z - shape->z) / shape->radius_z;

    return p * p + q * q + r * r < 1;
}

void stencil_draw_plain(struct stencil *stencil, const struct ellipsoid *shapes, int count,
                        uint64_t levels)
{
    for (int x = 0; x < stencil->width; x++)
        for (int z = 0; z < stencil->depth; z++) {
            uint64_t column = 0;
            for (const struct ellipsoid *shape = shapes; shape < shapes + count; shape++) {
                if (!is_inside(shape, stencil->x + x, shape->y, stencil->z + z))
                    continue;
                for (int y = 0; y < stencil->height; y++)
                    if (is_inside(shape, stencil->x + x, stencil->y + y, stencil->z + z))
                        column |= UINT64_C(1) << y;
            }
            stencil->columns[x][z] |= column & levels;
        }
}
