/* Octaves of noise, and the stacks of them that a seed gives. */
#ifndef BETA_NOISE_OCTAVE_H
#define BETA_NOISE_OCTAVE_H

#include <stdint.h>

#include "beta/exact/java.h"

enum {
    OCTAVE_PERIOD = 256,
    STACK_MAX_OCTAVES = 16,
};

/* The tables run twice over, so that a sum of two bytes, and the next, can index them. */
struct octave {
    double x, y, z; /* offsets */
    uint8_t shuffle[2 * OCTAVE_PERIOD];
    uint8_t gradient[2 * OCTAVE_PERIOD]; /* Perlin's for each entry of `shuffle`, as GRADIENT */
};

/* A gradient's slopes along the three axes, each -1, 0 or 1, in two bits each. Moved to the top of
 * a double, two such bits read as twice the slope. */
enum slope { SLOPE_Y = 2, SLOPE_X = 4, SLOPE_Z = 6 }; /* the lower of its bits */

#define GRADIENT(x, y, z) (((x)&3) << SLOPE_X | ((y)&3) << SLOPE_Y | ((z)&3) << SLOPE_Z)
#define TOP_SLOPE UINT64_C(0xC000000000000000)

static inline double gradient_slope(int gradient, enum slope slope)
{
    static const double slopes[] = {0, 1, 0, -1};
    return slopes[gradient >> slope & 3];
}

/* The gradients at the twelve edges of a cube, and four of them again. */
extern const uint8_t cube_gradients[16];

/* Each octave has half the frequency and twice the strength of the one before. */
struct stack {
    int count;
    double offsets_x[STACK_MAX_OCTAVES], offsets_z[STACK_MAX_OCTAVES]; /* side by side; else 0 */
    struct octave octaves[STACK_MAX_OCTAVES];
};

void stack_draw(struct stack *stack, int count, struct java_random *random);

/* The same in every dimension. */
struct world_stacks {
    struct stack landscape_a, landscape_b, selector, shore, soil, stretch, depth, trees;
};

void world_stacks_draw(struct world_stacks *stacks, int64_t seed);

#endif
