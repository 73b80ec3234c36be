/* A valley along a drawn line, whose floor falls all the way, so that water will follow it. */
#ifndef TERRAIN_STREAMS_TRENCH_H
#define TERRAIN_STREAMS_TRENCH_H

#include "terrain/drawn.h"

struct trench_params {
    float depth; /* metres: the least that it is cut */
    float sides; /* degrees */
};

/* It falls from the line's higher end, which is returned. */
struct drawn_point trench_cut(const struct trench_params *params, struct drawn_line line,
                              const struct heightmap *map);

#endif
