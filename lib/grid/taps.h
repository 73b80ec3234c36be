/* The sums behind resample_layer. */
#ifndef GRID_TAPS_H
#define GRID_TAPS_H

#include <stddef.h>

#include "core/simd.h"

/* The old samples that one new sample draws on. */
struct taps {
    int nearest, first, count;
    const double *weights;
};

enum { TAPS_MIN_LINES = 16 };

/* Makes one new sample on each of `lines` lines that lie side by side, of which there are at least
 * TAPS_MIN_LINES. Old sample k of line i is from[k * stride + i]. The plain twin is resample.c's
 * `blend`, which takes every type. */
typedef void taps_blender(float *to, const float *from, size_t stride, const struct taps *taps,
                          int lines);
SIMD_DECLARE(taps_blender, taps_blend);

#endif
