/* What the game takes from Java: its generator of random numbers, and its way from real numbers to
 * integers. Draw once per statement: C leaves the order within an expression open. */
#ifndef BETA_EXACT_JAVA_H
#define BETA_EXACT_JAVA_H

#include <stdbool.h>
#include <stdint.h>

/* A 48-bit linear congruential generator. The state's top 16 bits mean nothing. */
struct java_random {
    uint64_t state;
};

#define JAVA_MULTIPLIER UINT64_C(0x5DEECE66D)
#define JAVA_INCREMENT UINT64_C(11)

static inline struct java_random java_open(uint64_t seed)
{
    return (struct java_random){seed ^ JAVA_MULTIPLIER};
}

/* One step, giving the top `count` bits of the state. */
static inline uint32_t java_bits(struct java_random *random, int count)
{
    random->state = random->state * JAVA_MULTIPLIER + JAVA_INCREMENT;
    return (uint32_t)(random->state << 16 >> (64 - count));
}

/* From 0 to limit - 1. A power of two takes exactly one step; others, rarely, take more. */
static inline int java_int(struct java_random *random, int limit)
{
    uint32_t bits = java_bits(random, 31), size = (uint32_t)limit;

    if ((size & (size - 1)) == 0)
        return (int)((uint64_t)size * bits >> 31);
    while (bits - bits % size + (size - 1) > INT32_MAX)
        bits = java_bits(random, 31);
    return (int)(bits % size);
}

static inline bool java_one_in(struct java_random *random, int odds)
{
    return java_int(random, odds) == 0;
}

/* One draw less the next: within limit - 1 of zero, and most often near it. */
static inline int java_spread(struct java_random *random, int limit)
{
    int first = java_int(random, limit);
    return first - java_int(random, limit);
}

static inline uint64_t java_long(struct java_random *random)
{
    uint64_t high = java_bits(random, 32);
    return (high << 32) + (uint64_t)(int32_t)java_bits(random, 32);
}

static inline float java_float(struct java_random *random)
{
    return (float)(int32_t)java_bits(random, 24) * 0x1p-24F;
}

static inline double java_double(struct java_random *random)
{
    int64_t high = java_bits(random, 26);
    return (double)((high << 27) + java_bits(random, 27)) * 0x1p-53;
}

/* Any number of steps take a state to state * multiplier + increment. */
struct java_leap {
    uint64_t multiplier, increment;
};

/* In a time that grows with the logarithm of `steps`. */
static inline struct java_leap java_leap_of(unsigned steps)
{
    struct java_leap leap = {1, 0};

    for (uint64_t multiplier = JAVA_MULTIPLIER, increment = JAVA_INCREMENT; steps; steps /= 2) {
        if (steps % 2)
            leap = (struct java_leap){leap.multiplier * multiplier,
                                      leap.increment * multiplier + increment};
        increment *= multiplier + 1;
        multiplier *= multiplier;
    }
    return leap;
}

static inline void java_skip(struct java_random *random, unsigned steps)
{
    struct java_leap leap = java_leap_of(steps);

    random->state = random->state * leap.multiplier + leap.increment;
}

/* For numbers that are not NaN. */
static inline double java_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double java_max(double a, double b)
{
    return a > b ? a : b;
}

/* Toward zero, stopping at the ends of the range. */
static inline int java_trunc(double value)
{
    return (int)java_min(java_max(value, INT32_MIN), INT32_MAX);
}

/* Rounds down. Below the range it wraps round to the top, which is half of the Far Lands. */
static inline int java_floor(double value)
{
    int whole = java_trunc(value);
    return (int)((unsigned)whole - (value < whole));
}

#endif
