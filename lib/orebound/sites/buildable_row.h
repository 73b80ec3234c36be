/* The work of buildable_mark on one row of tiles. */
#ifndef OREBOUND_SITES_BUILDABLE_ROW_H
#define OREBOUND_SITES_BUILDABLE_ROW_H

#include "core/simd.h"
#include "orebound/scene.h"

enum {
    BUILDABLE_SCRATCH_ROWS = 3 /* each a cell wider than the map */
};

struct tiling {
    const struct scene *scene;
    struct size cells; /* in a tile */
    float step, lowest;
};

/* Sets row `north` of scene->blocked, which is the first of its tiles. */
typedef void buildable_kernel(const struct tiling *tiling, int north, float *scratch);
SIMD_DECLARE(buildable_kernel, buildable_mark_row);

#endif
