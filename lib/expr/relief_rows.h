/* Slope, curvature and occlusion, a row at a time. */
#ifndef EXPR_RELIEF_ROWS_H
#define EXPR_RELIEF_ROWS_H

#include "core/geometry.h"
#include "core/simd.h"
#include "expr/plane.h"

/* From a row of `ground` and those beside it. `here` has one more cell beyond each end. */
typedef void cross_kernel(const struct plane *ground, const double *above, const double *here,
                          const double *below, double *results);
SIMD_DECLARE(cross_kernel, slope_in_degrees_row);
SIMD_DECLARE(cross_kernel, curvature_row);

enum {
    SIGHT_DIRECTIONS = 16,
    SIGHT_MAX_STEPS = 64, /* each is a quarter nearer than the last, so any layer needs fewer */
};

/* A cell to look at, from any other. */
struct sight {
    struct place offset;
    double per_metre; /* 1 over the distance to it */
};

struct sights {
    struct sight along[SIGHT_DIRECTIONS][SIGHT_MAX_STEPS];
    int step_count;
};

/* `scratch` has room for a row. */
typedef void occlusion_kernel(const struct plane *ground, const struct sights *sights, int z,
                              double *scratch, double *results);
SIMD_DECLARE(occlusion_kernel, occlusion_row);

#endif
