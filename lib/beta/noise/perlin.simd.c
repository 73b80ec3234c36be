/* Lanes are the levels of a column. Each lane gets the gradients of its cell's eight corners in
 * one word, so that the arithmetic needs no look-ups. */
#include "beta/noise/perlin.h"

#include "core/vector.h"

/* One octave of one column. */
struct shaft {
    struct perlin_place x, z;
    uint8_t faces[PERLIN_MAX_LEVELS][2][4]; /* a byte each, at 4 * east + 2 * up + south */
};

/* The four corners of a cell's west or east face lie side by side in the line's table. */
static inline void look_up_corners(struct shaft *shaft, const struct octave *octave,
                                   const struct perlin_line_octave *line, const uint8_t *cells,
                                   int first, int end)
{
    const uint8_t *table = (const uint8_t *)line->gradients;
    const uint8_t *west = table + 2 * octave->shuffle[shaft->x.cell];
    const uint8_t *east = table + 2 * octave->shuffle[shaft->x.cell + 1];

#pragma GCC unroll 8
    for (int j = first; j < end; j++) {
        size_t offset = 2 * (size_t)cells[j];
        memcpy(&shaft->faces[j][0], west + offset, sizeof shaft->faces[j][0]);
        memcpy(&shaft->faces[j][1], east + offset, sizeof shaft->faces[j][1]);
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

static inline void find_edges(const struct shaft *shaft, const struct perlin_levels *levels, int j,
                              vf64 edges[4])
{
    vu64 corners = (vu64)vu8_load((const uint8_t *)shaft->faces + j * sizeof shaft->faces[0]);
    vf64 fraction = vf64_load(levels->stale_fraction + j);

    for (int n = 0; n < 4; n++)
        edges[n] = edge(shaft, corners, fraction, n % 2, n / 2);
}

static inline vf64 blend_edges(const vf64 edges[4], vf64 fade_y, double fade_z)
{
    return mix(vf64_all(fade_z), mix(fade_y, edges[0], edges[1]), mix(fade_y, edges[2], edges[3]));
}

void SIMD_NAME(perlin_column)(const struct perlin_field *field, const struct perlin_line *line,
                              int x, int first, int end, double *values)
{
    const struct stack *stack = field->stack;
    struct shaft shafts[STACK_MAX_OCTAVES];
    double scale = field->scale_x;

    for (int i = 0; i < stack->count; i++, scale /= 2) {
        shafts[i].x = perlin_place(x * scale + stack->octaves[i].x);
        shafts[i].z = line->octaves[i].z;
        look_up_corners(&shafts[i], &stack->octaves[i], &line->octaves[i], field->levels[i].cell,
                        first, end);
    }
    for (int j = first; j < end; j += LANES_64) {
        vf64 edges[STACK_MAX_OCTAVES][4], sum = {0};
        double half_strength = 0.5;
        /* Two short loops overlap in the processor as one long one does not. */
        for (int i = 0; i < stack->count; i++)
            find_edges(&shafts[i], &field->levels[i], j, edges[i]);
        for (int i = 0; i < stack->count; i++, half_strength *= 2)
            sum += half_strength * blend_edges(edges[i], vf64_load(field->levels[i].fade + j),
                                               line->octaves[i].z.fade);
        vf64_store(values + j, sum);
    }
}
