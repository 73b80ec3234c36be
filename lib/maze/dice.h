/* The draws of Java's SplittableRandom, which scrambles one state in two ways: one for reals and
 * another for integers. A whole maze uses one stream, which starts as the seed. */
#ifndef MAZE_DICE_H
#define MAZE_DICE_H

#include "core/random.h"

enum {
    MAZE_UNIT_SHIFT = 11 /* a unit draw keeps the top 53 bits */
};

#define MAZE_UNIT_STEP 0x1p-53

static inline double maze_unit_of(uint64_t bits)
{
    return (double)(int64_t)(bits >> MAZE_UNIT_SHIFT) * MAZE_UNIT_STEP;
}

/* One draw, from 0 to just under 1. */
static inline double maze_unit(struct random *random)
{
    return maze_unit_of(random_next(random));
}

static inline uint32_t maze_next_32(struct random *random)
{
    uint64_t value = random->state += RANDOM_STEP;

    value = (value ^ (value >> 33)) * UINT64_C(0x62A9D9ED799705F5);
    return (uint32_t)((value ^ (value >> 28)) * UINT64_C(0xCB24D0A5C88C35B3) >> 32);
}

/* From 0 to limit - 1. A draw that would favour the low values is made again. */
static inline int maze_below(struct random *random, int limit)
{
    uint32_t count = (uint32_t)limit;

    if ((count & (count - 1)) == 0)
        return (int)(maze_next_32(random) & (count - 1));
    for (;;) {
        uint32_t draw = maze_next_32(random) >> 1;
        uint32_t value = draw % count;
        if (draw - value + (count - 1) <= INT32_MAX)
            return (int)value;
    }
}

#endif
