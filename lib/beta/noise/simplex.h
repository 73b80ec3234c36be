/* The 2D simplex noise of the climate. */
#ifndef BETA_NOISE_SIMPLEX_H
#define BETA_NOISE_SIMPLEX_H

#include "beta/chunk.h"
#include "beta/noise/octave.h"
#include "core/simd.h"

#define SIMPLEX_SKEW 0x1.76cf5d0b09954p-2   /* (sqrt 3 - 1) / 2 */
#define SIMPLEX_UNSKEW 0x1.b0cb174df99c8p-3 /* (3 - sqrt 3) / 6 */
#define SIMPLEX_GAIN 70.0

/* The game's rounding down, which is one too low at zero and at negative whole numbers. */
static inline int simplex_floor(double value)
{
    return (int)value - (value <= 0);
}

/* The gradient at a corner of the skewed grid; its third slope is not used. */
static inline int simplex_gradient(const struct octave *octave, int i, int j)
{
    return cube_gradients[octave->shuffle[(uint8_t)i + octave->shuffle[(uint8_t)j]] % 12];
}

/* One octave, at a place that has been scaled and offset. */
double simplex_point(const struct octave *octave, double u, double w);

/* Adds one octave, times `weight`, to the map of the chunk whose first block is at (x, z).
 * `frequency`, in cells a block, is at most 0.18. */
typedef void simplex_kernel(const struct octave *octave, double frequency, double weight, int x,
                            int z, double sums[CHUNK_COLUMNS]);
SIMD_DECLARE(simplex_kernel, simplex_add);

#endif
