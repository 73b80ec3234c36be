/* The draws with which the game shuffles an octave's table. They are most of the cost of starting
 * a seed, and so of a search. */
#ifndef BETA_NOISE_SHUFFLE_H
#define BETA_NOISE_SHUFFLE_H

#include "beta/noise/octave.h"
#include "core/simd.h"

/* Sets partners[i] to the entry, from i on, that is to change places with entry i. Returns the
 * generator as that leaves it. */
typedef struct java_random shuffle_kernel(struct java_random random,
                                          uint8_t partners[OCTAVE_PERIOD]);
SIMD_DECLARE(shuffle_kernel, shuffle_draw);

#endif
