#include "grid/taps.h"

#include <math.h>

#include "core/maths.h"
#include "core/vector.h"

static inline vf64 load_widened(const float *from)
{
    vf64 lanes;

    for (int lane = 0; lane < LANES_64; lane++)
        lanes[lane] = from[lane];
    return lanes;
}

static inline vi64 is_finite(vf64 value)
{
    return value * 0 == 0;
}

static inline vf64 blend(const float *from, size_t stride, struct taps taps)
{
    vf64 nearest = load_widened(from + taps.nearest * stride);
    vf64 low = nearest, high = nearest, sum = {0};

    for (int k = 0; k < taps.count; k++) {
        vf64 value = load_widened(from + (taps.first + k) * stride);
        value = vf64_select(is_finite(value), value, nearest);
        low = vf64_min(value, low);
        high = vf64_max(value, high);
        sum += taps.weights[k] * value;
    }
    vf64 held = vf64_min(high, vf64_max(low, sum));
    return vf64_select(is_finite(nearest), held,
                       vf64_select((nearest < 0) | (nearest > 0), nearest, vf64_all(NAN)));
}

void SIMD_NAME(taps_blend)(float *to, const float *from, size_t stride, const struct taps *taps,
                           int lines)
{
    const struct taps own = *taps;

    for (int next = 0; next < lines; next += LANES_64) {
        int line = min_int(next, lines - LANES_64);
        vf64 made = blend(from + line, stride, own);
        for (int lane = 0; lane < LANES_64; lane++)
            to[line + lane] = (float)made[lane];
    }
}
