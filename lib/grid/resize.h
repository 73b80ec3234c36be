/* A world on a finer or coarser grid, covering the same ground. */
#ifndef GRID_RESIZE_H
#define GRID_RESIZE_H

#include "core/stream.h"
#include "grid/resample.h"

struct resize_request {
    struct size size;
    enum resample_method method; /* for measures; classes, codes and 3D layers take the nearest */
    bool by_corners;
};

/* A 3D layer keeps its height. A world of tiles comes out in one piece, starting from 0,0. */
void resize_world(struct world *world, const struct resize_request *request);

#endif
