/* Between areas in blocks and areas in chunks. */
#ifndef BETA_AREA_H
#define BETA_AREA_H

#include "beta/chunk.h"
#include "core/geometry.h"
#include "core/maths.h"

/* The blocks that these chunks cover. */
static inline struct area chunk_area(struct area chunks)
{
    return (struct area){chunks.x * CHUNK_SIDE, chunks.z * CHUNK_SIDE, chunks.width * CHUNK_SIDE,
                         chunks.depth * CHUNK_SIDE};
}

static inline struct area chunks_holding(struct area blocks)
{
    int x = floor_div(blocks.x, CHUNK_SIDE), z = floor_div(blocks.z, CHUNK_SIDE);

    return (struct area){x, z, ceil_div(blocks.x + blocks.width, CHUNK_SIDE) - x,
                         ceil_div(blocks.z + blocks.depth, CHUNK_SIDE) - z};
}

/* The columns of `blocks` that are in one chunk, counted from that chunk's corner. */
static inline struct area chunk_part(struct place chunk, struct area blocks)
{
    blocks.x -= chunk.x * CHUNK_SIDE;
    blocks.z -= chunk.z * CHUNK_SIDE;
    return area_overlap(blocks, (struct area){0, 0, CHUNK_SIDE, CHUNK_SIDE});
}

/* Cell number `index` of an area, in rows from the north-west. */
static inline struct place area_place(struct area area, int index)
{
    return (struct place){area.x + index % area.width, area.z + index / area.width};
}

#endif
