/* Raindrops that roll downhill, taking up soil and setting it down. */
#ifndef TERRAIN_DROPS_H
#define TERRAIN_DROPS_H

#include "core/simd.h"
#include "terrain/field.h"

enum {
    DROPS_MAX_STEPS = 200,

    /* Drops move in lockstep: all read the ground, then all change it, in order. The size of a
     * batch is thus part of every world, whatever the width of the vectors. */
    DROPS_BATCH = 64,

    DROPS_MARGIN = 4, /* cells round the ground, which a drop dies in but may still change */

    BRUSH_SIDE = 4,
    BRUSH_PHASES = 8, /* places within a cell, each way, that have a brush of their own */
};

struct drop_params {
    int steps;         /* of one cell each */
    float capacity;    /* the soil that a drop can carry, per metre of fall, speed and water */
    float digging;     /* the share of its spare capacity that it takes up in a step */
    float settling;    /* the share of its excess load that it sets down in a step */
    float inertia;     /* the share of its heading that it keeps */
    float evaporation; /* the share of its water that it loses in a step */
};

/* A cone of radius 2 whose weights sum to 1, for each phase. */
struct brushes {
    float weights[BRUSH_PHASES * BRUSH_PHASES][BRUSH_SIDE][BRUSH_SIDE];
};

struct drop_ground {
    struct field heights; /* metres, margin included, without NaN */
    float cell, sea_level;
    struct drop_params params;
    const struct brushes *brushes;
};

/* Places are in cells from the corner (west, north), which keeps them precise on any map. Here
 * the height of a cell is that of the point with its whole coordinates. */
struct drop_batch {
    int west, north, count;
    float x[DROPS_BATCH], z[DROPS_BATCH];
};

/* Runs the batch to its end. No drop reaches over steps + BRUSH_SIDE cells from its start. */
typedef void drops_kernel(const struct drop_ground *ground, const struct drop_batch *batch);
SIMD_DECLARE(drops_kernel, drops_run);

#endif
