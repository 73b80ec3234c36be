/* A grid turned so that the corner from which it is seen lies at its south-east. */
#ifndef RENDER_BETA_TURN_H
#define RENDER_BETA_TURN_H

#include "render/view.h"

static inline struct size turn_size(enum view_corner corner, struct size size)
{
    bool swaps = corner == VIEW_SOUTH_WEST || corner == VIEW_NORTH_EAST;

    return swaps ? (struct size){size.depth, size.width} : size;
}

/* Where a cell lies once a grid of this size is turned. */
static inline struct place turn_place(enum view_corner corner, struct size size, struct place at)
{
    int from_east = size.width - 1 - at.x, from_south = size.depth - 1 - at.z;
    const struct place places[] = {
        [VIEW_SOUTH_EAST] = at,
        [VIEW_SOUTH_WEST] = {at.z, from_east},
        [VIEW_NORTH_WEST] = {from_east, from_south},
        [VIEW_NORTH_EAST] = {from_south, at.x},
    };

    return places[corner];
}

/* The corner whose turn undoes this one's. */
static inline enum view_corner turn_back(enum view_corner corner)
{
    return (VIEW_CORNERS - corner) % VIEW_CORNERS;
}

#endif
