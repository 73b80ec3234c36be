/* The surface pass rolls a five-sided die for bedrock at every block of a chunk, and all but a few
 * rolls decide nothing. They cannot simply be jumped: one in 700 million takes a second step. */
#ifndef BETA_TERRAIN_ROLLS_H
#define BETA_TERRAIN_ROLLS_H

#include "beta/exact/java.h"
#include "core/simd.h"

enum {
    ROLL_SIDES = 5,
    LEAP_MAX_STEPS = 128,
};

/* A leap of n + 1 steps takes a state to state * multiplier[n] + increment[n]. */
struct leaps {
    uint64_t multiplier[LEAP_MAX_STEPS], increment[LEAP_MAX_STEPS];
    uint32_t low_multiplier[LEAP_MAX_STEPS], low_increment[LEAP_MAX_STEPS];
};

void leaps_start(struct leaps *leaps);

/* The generator as it is after `count` rolls. */
typedef struct java_random rolls_kernel(const struct leaps *leaps, struct java_random random,
                                        int count);
SIMD_DECLARE(rolls_kernel, rolls_skip);

#endif
