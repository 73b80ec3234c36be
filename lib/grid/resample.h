/* A layer's samples on another grid. */
#ifndef GRID_RESAMPLE_H
#define GRID_RESAMPLE_H

#include "core/layer.h"

enum resample_method {
    RESAMPLE_NEAREST,
    RESAMPLE_LINEAR,
    RESAMPLE_CUBIC,
};

#define RESAMPLE_WORDS "nearest|linear|cubic"

/* New sample i lies at first + i * step, where old sample k lies at k. */
struct resample_axis {
    int count;
    double first, step;
};

struct resample_grid {
    struct resample_axis x, z;
};

/* The new cells cover just what the old ones did. */
struct resample_axis resample_by_cells(int from, int to);

/* The first and last samples stay in their places, as a mesh's corners should. Both counts are 2 or
 * more. */
struct resample_axis resample_by_corners(int from, int to);

/* The old sample, of `limit`, that is nearest to new sample `index`. */
int resample_nearest(struct resample_axis axis, int index, int limit);

/* Returns samples of the layer's own type, for the caller to mem_free. The smooth methods average
 * when they shrink, and never go beyond the values that they draw on. A cell is missing if the
 * nearest old one is. Only the nearest method takes a 3D layer, and it moves whole columns. */
void *resample_layer(const struct layer *layer, struct resample_grid grid,
                     enum resample_method method);

#endif
