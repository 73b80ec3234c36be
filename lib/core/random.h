/* Named random streams: each decision draws from its own, so changing one moves no other. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

/* SplitMix64. Draw once per statement: C leaves the order within an expression open. */
struct random {
    uint64_t state;
};

#define RANDOM_STEP UINT64_C(0x9E3779B97F4A7C15)

/* The stream of this seed and name, such as "ksdyfnwt" and "nodes:place:3". */
struct random random_named(const char *seed, const char *name);

static inline uint64_t random_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

/* A stream of its own for one place or one numbered thing. `parent` does not advance. */
static inline struct random random_at(struct random parent, int32_t x, int32_t z)
{
    uint64_t place = (uint64_t)(uint32_t)z << 32 | (uint32_t)x;
    return (struct random){random_scramble(parent.state + random_scramble(place + RANDOM_STEP))};
}

static inline uint64_t random_next(struct random *random)
{
    random->state += RANDOM_STEP;
    return random_scramble(random->state);
}

/* One draw, from 0 to limit - 1. */
static inline uint32_t random_below(struct random *random, uint32_t limit)
{
    return (uint32_t)((random_next(random) >> 32) * limit >> 32);
}

/* One draw, from 0 to just under 1. */
static inline float random_unit(struct random *random)
{
    return (float)(random_next(random) >> 40) * 0x1p-24F;
}

#endif
