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

/* 0 for NaN. */
static inline float feather_weight(struct feather band, float value)
{
    return smoothstep(band.from, band.full, value) * smoothstep(band.to, band.until, value);
}

#endif
