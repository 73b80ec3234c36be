/* The work of upstream_count. No sort is needed: a cell passes its count on as soon as all its
 * donors have passed it theirs, and the order makes no difference to the sums. */
#ifndef TERRAIN_DRAINAGE_TALLY_H
#define TERRAIN_DRAINAGE_TALLY_H

#include <stdint.h>

#include "core/simd.h"
#include "terrain/drainage/direction.h"
#include "terrain/heightmap.h"

/* A cell's state is its direction, plus TALLY_WAIT for each thing that it waits for. */
enum {
    TALLY_WAIT = DIRECTION_COUNT,
    TALLY_DONE = 16 * TALLY_WAIT, /* or an outlet, which all its donors cannot make ready */
};

struct flow_tally {
    const struct heightmap *filled;
    const uint8_t *directions;
    uint32_t *counts;
    uint8_t *states;
    int steps[DIRECTION_COUNT];
};

static inline bool tally_is_ready(const struct flow_tally *tally, int cell)
{
    return tally->states[cell] < TALLY_WAIT;
}

/* For a ready cell. Returns the receiver. */
static inline int tally_pass_on(const struct flow_tally *tally, int cell)
{
    int receiver = cell + tally->steps[tally->states[cell]];

    tally->counts[receiver] += tally->counts[cell];
    tally->states[receiver] -= TALLY_WAIT;
    tally->states[cell] = TALLY_DONE;
    return receiver;
}

static inline void tally_follow(const struct flow_tally *tally, int cell)
{
    while (tally_is_ready(tally, cell))
        cell = tally_pass_on(tally, cell);
}

/* Whether water going this way from row z leaves the rows from `first` up to `end`. */
static inline bool tally_leaves(int first, int end, int z, int direction)
{
    return direction != DIRECTION_OUTLET &&
           (z + direction_z(direction) < first || z + direction_z(direction) >= end);
}

/* Counts within those rows, and touches no others. A cell that leaves them is given one more thing
 * to wait for, and so is held back with all that lies below it. */
typedef void tally_kernel(const struct flow_tally *tally, int first, int end);
SIMD_DECLARE(tally_kernel, tally_slab);

#endif
