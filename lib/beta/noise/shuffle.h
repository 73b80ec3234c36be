/* The shuffle of an octave's table. It is most of the cost of starting
 * a seed, and so of a search. */
#ifndef BETA_NOISE_SHUFFLE_H
#define BETA_NOISE_SHUFFLE_H

#include "beta/noise/octave.h"
#include "core/simd.h"

/* Fills the first half of each of the octave's tables. Returns the generator as that leaves it. */
typedef struct java_random shuffle_kernel(struct java_random random, struct octave *octave);
SIMD_DECLARE(shuffle_kernel, shuffle_draw);

#endif
