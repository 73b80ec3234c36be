/* The test separates: each axis gives one square for each of its cells, and the cells of a row
 * along z are then summed side by side. */
#include "beta/shapes/stencil.h"

#include "core/maths.h"
#include "core/vector.h"

/* Far more than rounding can move the surface of an ellipsoid, even at the edge of the world. */
#define SLACK 0x1p-16

static const double lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};

/* The cells along one axis that may be inside. */
struct reach {
    int first, count;
    double squares[STENCIL_MAX_HEIGHT + LANES_64];
};

static inline void find_reach(struct reach *reach, double origin, int size, double centre,
                              double radius)
{
    double middle = centre - origin;

    reach->first = max_int((int)(middle - radius + (1 - SLACK)), 0);
    reach->count = min_int((int)(middle + radius + (1 + SLACK)), size) - reach->first;
    for (int i = 0; i < reach->count; i += LANES_64) {
        vf64 share = (origin + (reach->first + i) + vf64_load(lane_numbers) - centre) / radius;
        vf64_store(reach->squares + i, share * share);
    }
}

static void add_shape(struct stencil *stencil, const struct ellipsoid *shape)
{
    struct reach x, y, z;

    find_reach(&x, stencil->x, stencil->width, shape->x, shape->radius_x);
    find_reach(&y, stencil->y, stencil->height, shape->y, shape->radius_y);
    find_reach(&z, stencil->z, stencil->depth, shape->z, shape->radius_z);
    for (int k = 0; k < z.count; k += LANES_64) {
        vf64 along_z = vf64_load(z.squares + k);
        for (int i = 0; i < x.count; i++) {
            uint64_t *row = &stencil->columns[x.first + i][z.first + k];
            vu64 inside = {0}, level = vu64_all(UINT64_C(1) << y.first);
            for (int j = 0; j < y.count; j++, level += level)
                inside |= level & (vu64)(x.squares[i] + y.squares[j] + along_z < 1);
            vu64_store(row, vu64_load(row) | inside);
        }
    }
}

void SIMD_NAME(stencil_draw)(struct stencil *stencil, const struct ellipsoid *shapes, int count)
{
    memset(stencil->columns, 0, stencil->width * sizeof stencil->columns[0]);
    for (int i = 0; i < count; i++)
        add_shape(stencil, &shapes[i]);
}
