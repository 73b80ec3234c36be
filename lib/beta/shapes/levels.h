/* Sets of levels: a bit for each block of a column, so that work can go straight to the few blocks
 * that need it. */
#ifndef BETA_SHAPES_LEVELS_H
#define BETA_SHAPES_LEVELS_H

#include <stdbool.h>
#include <stdint.h>

#include "beta/chunk.h"
#include "core/simd.h"

struct levels {
    uint64_t low, high; /* y from 0 to 63, and from 64 to 127 */
};

/* For each of `count` columns in turn, the levels whose byte is from `first` to `last`. */
typedef void levels_holding_kernel(const uint8_t *columns, int count, int first, int last,
                                   struct levels *found);
SIMD_DECLARE(levels_holding_kernel, levels_holding);

/* For each of `count` pairs of columns of light, the levels at which they differ by more than 1. */
typedef void levels_apart_kernel(const uint8_t *ones, const uint8_t *others, int count,
                                 struct levels *found);
SIMD_DECLARE(levels_apart_kernel, levels_apart);

/* The levels at which any column of a chunk has a block from `first` to `last`. */
typedef struct levels levels_anywhere_kernel(const uint8_t *blocks, int first, int last);
SIMD_DECLARE(levels_anywhere_kernel, levels_anywhere);

static inline struct levels levels_anywhere(const uint8_t *blocks, int first, int last)
{
    return SIMD_PICK(levels_anywhere)(blocks, first, last);
}

static inline bool levels_any(struct levels set)
{
    return set.low | set.high;
}

static inline struct levels levels_both(struct levels a, struct levels b)
{
    return (struct levels){a.low & b.low, a.high & b.high};
}

static inline struct levels levels_either(struct levels a, struct levels b)
{
    return (struct levels){a.low | b.low, a.high | b.high};
}

static inline struct levels levels_other(struct levels set)
{
    return (struct levels){~set.low, ~set.high};
}

/* Those under `y`, which is from 0 to 128. */
static inline struct levels levels_under(int y)
{
    uint64_t part = (UINT64_C(1) << y % 64) - 1;
    return (struct levels){y < 64 ? part : UINT64_MAX, y < 64 ? 0 : y < 128 ? part : UINT64_MAX};
}

/* From `low` to `high`, both included. */
static inline struct levels levels_between(int low, int high)
{
    return levels_both(levels_under(high + 1), levels_other(levels_under(low)));
}

/* The 64 levels from `y` up, as the bits of one word. */
static inline uint64_t levels_from(struct levels set, int y)
{
    return y >= 64 ? set.high >> (y - 64) : set.low >> y | set.high << 1 << (63 - y);
}

/* The highest level, or -1 if there is none. */
static inline int levels_top(struct levels set)
{
    if (set.high)
        return 127 - __builtin_clzll(set.high);
    return set.low ? 63 - __builtin_clzll(set.low) : -1;
}

/* Removes and returns the lowest level, of which there must be one. */
static inline int levels_take(struct levels *set)
{
    int y = set->low ? __builtin_ctzll(set->low) : 64 + __builtin_ctzll(set->high);

    set->high &= set->high - !set->low;
    set->low &= set->low - 1;
    return y;
}

#endif
