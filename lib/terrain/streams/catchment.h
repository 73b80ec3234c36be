/* How a coarse copy of the ground drains, for the erosion that running water does. Unlike the
 * layer "direction", it follows the floor of a hollow, and favours no heading. */
#ifndef TERRAIN_STREAMS_CATCHMENT_H
#define TERRAIN_STREAMS_CATCHMENT_H

#include "core/random.h"
#include "terrain/field.h"

/* The arrays are by cell. The sea and the border are outlets, and are not in `order`. */
struct catchment {
    int *order; /* every other cell, each after the one that it drains to */
    int count;
    int *down;     /* the cell that it drains to, or -1 at an outlet */
    float *spill;  /* the level to which water would rise over it */
    float *area;   /* the cells that drain through it, itself included */
    bool *in_lake; /* under the spill level of a basin deeper than `lake_depth` */
};

/* The heights have no NaN. */
struct catchment catchment_of(struct field heights, float sea_level, float lake_depth,
                              struct random random);
void catchment_free(struct catchment *catchment);

/* In cells. */
static inline float catchment_step(const struct catchment *catchment, int cell, int width)
{
    int step = catchment->down[cell] - cell;

    return step == 1 || step == -1 || step == width || step == -width ? 1 : 1.4142135F;
}

#endif
