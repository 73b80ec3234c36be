#include "terrain/field_rows.h"

#include <string.h>

#include "core/vector.h"

enum {
    RUN = 512, /* coarse cells enlarged at a time */
    RIM = 2,   /* and those that the cubic needs on either side */
};

static inline float known_or_zero(float value)
{
    return isnan(value) ? 0 : value;
}

static inline float mean_of_known(float a, float b, float c, float d)
{
    int known = !isnan(a) + !isnan(b) + !isnan(c) + !isnan(d);
    float sum = (known_or_zero(a) + known_or_zero(b)) + (known_or_zero(c) + known_or_zero(d));

    return known ? sum / (float)known : NAN;
}

void SIMD_NAME(field_halve_row)(struct field field, int z, float *restrict row, int width)
{
    const float *north = field_row(field, 2 * z), *south = field_row(field, 2 * z + 1);
    int pairs = field.width / 2, last = field.width - 1;

    for (ptrdiff_t x = 0; x < pairs; x++)
        row[x] = mean_of_known(north[2 * x], north[2 * x + 1], south[2 * x], south[2 * x + 1]);
    if (width > pairs)
        row[pairs] = mean_of_known(north[last], north[last], south[last], south[last]);
}

/* Catmull-Rom, a quarter of the way from `near` to `next`. Level ground stays exactly level. */
static inline float quarter_way(float behind, float near, float next, float beyond)
{
    return near + (29.0F / 128 * (next - near) - 9.0F / 128 * (behind - near) -
                   3.0F / 128 * (beyond - near));
}

void SIMD_NAME(field_double_row)(struct field field, int z, float *restrict row, int width)
{
    int toward = z % 2 ? 1 : -1;
    const float *behind = field_row(field, z / 2 - toward), *near = field_row(field, z / 2);
    const float *next = field_row(field, z / 2 + toward);
    const float *beyond = field_row(field, z / 2 + 2 * toward);

    for (int start = 0; start < field.width; start += RUN) {
        float padded[RUN + 2 * RIM] = {0}, doubled[2 * RUN];
        float *line = padded + RIM;
        int count = min_int(RUN, field.width - start);
        int from = max_int(-RIM, -start), to = min_int(count + RIM, field.width - start);

        for (ptrdiff_t i = from, x = start + from; i < to; i++, x++)
            line[i] = quarter_way(behind[x], near[x], next[x], beyond[x]);
        for (int i = -RIM; i < from; i++)
            line[i] = line[from];
        for (int i = to; i < count + RIM; i++)
            line[i] = line[to - 1];
        for (ptrdiff_t i = 0; i < count; i++) {
            doubled[2 * i] = quarter_way(line[i + 1], line[i], line[i - 1], line[i - 2]);
            doubled[2 * i + 1] = quarter_way(line[i - 1], line[i], line[i + 1], line[i + 2]);
        }
        memcpy(row + 2 * start, doubled, min_int(2 * count, width - 2 * start) * sizeof *row);
    }
}

void SIMD_NAME(field_add_row)(float *restrict to, const float *from, float weight, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += weight * from[i];
}

/* Adding 0 settles which of 0 and -0 is the answer, whatever the order of the search. */
struct extremes SIMD_NAME(field_find_extremes)(const float *values, size_t count)
{
    vf32 lows = vf32_all(INFINITY), highs = vf32_all(-INFINITY);
    float low = INFINITY, high = -INFINITY;
    size_t i = 0;

    for (; i + LANES_32 <= count; i += LANES_32) {
        lows = vf32_min(vf32_load(values + i), lows);
        highs = vf32_max(vf32_load(values + i), highs);
    }
    for (; i < count; i++) {
        low = min_float(values[i], low);
        high = max_float(values[i], high);
    }
    for (int lane = 0; lane < LANES_32; lane++) {
        low = min_float(lows[lane], low);
        high = max_float(highs[lane], high);
    }
    return (struct extremes){low + 0.0F, high + 0.0F};
}
