/* A band of values with soft edges, from which the rules for plants, rocks and paint are built. */
#ifndef OREBOUND_FEATHER_H
#define OREBOUND_FEATHER_H

#include "core/maths.h"

/* 0 up to `from`, rising to 1 at `full`; 1 as far as `until`, and falling to 0 at `to`. */
struct feather {
    float from, full, until, to;
};

#define FEATHER_FAR 1e30F

/* clang-format off */
#define FEATHER_ABOVE(from, full) {from, full, FEATHER_FAR, 2 * FEATHER_FAR}
#define FEATHER_BELOW(until, to)  {-2 * FEATHER_FAR, -FEATHER_FAR, until, to}
/* clang-format on */

/* 0 for NaN. The divisions do not involve the value, so a loop does them once. */
static inline float feather_weight(struct feather band, float value)
{
    float rising = (value - band.from) * (1 / (band.full - band.from));
    float falling = (band.to - value) * (1 / (band.to - band.until));

    return smoothstep(0, 1, min_float(rising, falling));
}

#endif
