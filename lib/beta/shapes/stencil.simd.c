/* The test separates: each axis gives one square for each of its cells, and the cells of a row
 * along z are then summed side by side. */
#include "beta/shapes/stencil.h"

#include "core/maths.h"
#include "core/vector.h"

/* Far more than rounding can move the surface of an ellipsoid, even at the edge of the world. */
#define SLACK 0x1p-16

enum {
    LEVELS_AT_ONCE = 4, /* so that for most shapes, loops over y have one length */
    SHAPES_AT_ONCE = 8, /* so that the divisions of one overlap the next one's */
};

static const double lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};

/* The cells along one axis that may be inside. The squares run on to a whole group of levels. */
struct reach {
    int first, count;
    double squares[STENCIL_MAX_HEIGHT + LANES_64];
};

struct reaches {
    struct reach x, y, z;
};

static inline void find_reach(struct reach *reach, double origin, int size, double centre,
                              double radius)
{
    double middle = centre - origin;
    int done = 0;

    reach->first = max_int((int)(middle - radius + (1 - SLACK)), 0);
    reach->count = min_int((int)(middle + radius + (1 + SLACK)), size) - reach->first;
    do {
        vf64 share = (origin + (reach->first + done) + vf64_load(lane_numbers) - centre) / radius;
        vf64_store(reach->squares + done, share * share);
        done += LANES_64;
    } while (done < reach->count || done % LEVELS_AT_ONCE != 0);
}

static inline vu64 row_inside(double along_x, const struct reach *y, vf64 along_z)
{
    vu64 inside = {0};

    for (int j = 0; j < y->count; j += LEVELS_AT_ONCE) {
        vu64 group = {0};
        for (int n = 0; n < LEVELS_AT_ONCE; n++)
            group |= (vu64)(along_x + y->squares[j + n] + along_z < 1) & 1U << n;
        inside |= group << (y->first + j);
    }
    return inside;
}

static void add_shape(struct stencil *stencil, const struct reaches *reach, uint64_t levels)
{
    for (int k = 0; k < reach->z.count; k += LANES_64) {
        vf64 along_z = vf64_load(reach->z.squares + k);
        for (int i = 0; i < reach->x.count; i++) {
            uint64_t *row = &stencil->columns[reach->x.first + i][reach->z.first + k];
            vu64 inside = row_inside(reach->x.squares[i], &reach->y, along_z);
            vu64_store(row, vu64_load(row) | (inside & levels));
        }
    }
}

void SIMD_NAME(stencil_draw)(struct stencil *stencil, const struct ellipsoid *shapes, int count,
                             uint64_t levels)
{
    struct reaches reaches[SHAPES_AT_ONCE];

    levels &= UINT64_MAX >> (STENCIL_MAX_HEIGHT - stencil->height);
    for (int first = 0; first < count; first += SHAPES_AT_ONCE) {
        int group = min_int(count - first, SHAPES_AT_ONCE);
        for (int i = 0; i < group; i++) {
            const struct ellipsoid *shape = &shapes[first + i];
            find_reach(&reaches[i].x, stencil->x, stencil->width, shape->x, shape->radius_x);
            find_reach(&reaches[i].y, stencil->y, stencil->height, shape->y, shape->radius_y);
            find_reach(&reaches[i].z, stencil->z, stencil->depth, shape->z, shape->radius_z);
        }
        for (int i = 0; i < group; i++)
            add_shape(stencil, &reaches[i], levels);
    }
}
