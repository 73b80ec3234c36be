/* Spreading one kind of light through up to 2 x 2 chunks.
 *
 * Entering a block costs its opacity, and at least 1. Any order of raising cells that are too dark
 * for a neighbour ends in the same light. */
#ifndef BETA_LIGHT_FLOOD_H
#define BETA_LIGHT_FLOOD_H

#include <stddef.h>
#include <stdint.h>

#include "beta/chunk.h"

/* Cells that have been raised, and may raise others. */
struct wave {
    uint32_t *cells;
    size_t count, room;
};

/* Start it as {0}. Columns are counted from the corner of chunk [0][0]. */
struct flood {
    struct flood_chunk {
        const uint8_t *blocks; /* NULL for a chunk that is not there, which is opaque and dark */
        uint8_t *light;
    } chunks[2][2]; /* by x and z */
    struct wave next, spare;
};

/* Has a cell that the caller has lit raise its neighbours. */
void flood_from(struct flood *flood, int x, int y, int z);

/* Lets light cross between each of `count` columns, from (x, z) southward within one chunk, and the
 * next to its east, or south. */
void flood_across(struct flood *flood, int x, int z, int count, int east, int south);

/* Follows all of that to its end. */
void flood_finish(struct flood *flood);

void flood_free(struct flood *flood);

#endif
