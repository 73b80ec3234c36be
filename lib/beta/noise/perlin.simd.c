/* Lanes are the levels of a column. Each lane gets the gradients of its cell's eight corners in
 * one word, so that the arithmetic needs no look-ups. */
#include "beta/noise/perlin.h"

#include "core/vector.h"

/* One octave of one column. */
struct shaft {
    struct perlin_place x, z;
    uint64_t corners[PERLIN_MAX_LEVELS]; /* a byte each, at 4 * east + 2 * up + south */
};

static inline uint64_t gradient_pair(const uint8_t *gradients)
{
    uint16_t pair;

    memcpy(&pair, gradients, sizeof pair);
    return pair;
}

static inline void look_up_corners(struct shaft *shaft, const struct octave *octave,
                                   const uint8_t *cells, int first, int end)
{
    const uint8_t *west = octave->shuffle + octave->shuffle[shaft->x.cell];
    const uint8_t *east = octave->shuffle + octave->shuffle[shaft->x.cell + 1];
    const uint8_t *gradients = octave->gradient + shaft->z.cell;

    for (int j = first; j < end; j++) {
        size_t y = cells[j];
        shaft->corners[j] =
            gradient_pair(gradients + west[y]) | gradient_pair(gradients + west[y + 1]) << 16 |
            gradient_pair(gradients + east[y]) << 32 | gradient_pair(gradients + east[y + 1]) << 48;
    }
}

static inline vf64 mix(vf64 share, vf64 from, vf64 to)
{
    return from + share * (to - from);
}

/* This and all that is blended from it is twice the true value, exactly. */
static inline vf64 corner(vu64 corners, int number, double p, vf64 q, double r)
{
    int shift = 56 - 8 * number;

    return (vf64)(corners << shift & TOP_SLOPE) * p +
           (vf64)(corners << (shift + 2) & TOP_SLOPE) * q +
           (vf64)(corners << (shift + 4) & TOP_SLOPE) * r;
}

static inline vf64 edge(const struct shaft *shaft, vu64 corners, vf64 fraction, int up, int south)
{
    vf64 q = fraction - (double)up;
    double p = shaft->x.fraction, r = shaft->z.fraction - south;

    return mix(vf64_all(shaft->x.fade), corner(corners, 2 * up + south, p, q, r),
               corner(corners, 4 + 2 * up + south, p - 1, q, r));
}

static inline vf64 blend_cells(const struct shaft *shaft, const struct perlin_levels *levels, int j)
{
    vu64 corners = vu64_load(shaft->corners + j);
    vf64 y = vf64_load(levels->stale_fraction + j), fade = vf64_load(levels->fade + j);

    return mix(vf64_all(shaft->z.fade),
               mix(fade, edge(shaft, corners, y, 0, 0), edge(shaft, corners, y, 1, 0)),
               mix(fade, edge(shaft, corners, y, 0, 1), edge(shaft, corners, y, 1, 1)));
}

void SIMD_NAME(perlin_column)(const struct perlin_field *field, int x, int z, int first, int end,
                              double *values)
{
    const struct stack *stack = field->stack;
    struct shaft shafts[STACK_MAX_OCTAVES];
    double scale_x = field->scale_x, scale_z = field->scale_z;

    for (int i = 0; i < stack->count; i++, scale_x /= 2, scale_z /= 2) {
        shafts[i].x = perlin_place(x * scale_x + stack->octaves[i].x);
        shafts[i].z = perlin_place(z * scale_z + stack->octaves[i].z);
        look_up_corners(&shafts[i], &stack->octaves[i], field->levels[i].cell, first, end);
    }
    for (int j = first; j < end; j += LANES_64) {
        vf64 sum = {0};
        double half_strength = 0.5;
        for (int i = 0; i < stack->count; i++, half_strength *= 2)
            sum += blend_cells(&shafts[i], &field->levels[i], j) * half_strength;
        vf64_store(values + j, sum);
    }
}
