/* Lanes are the levels of a column. Each lane gets the gradients of its cell's eight corners in
 * one word, so that the arithmetic needs no look-ups. */
#include "beta/noise/perlin.h"

#include "core/vector.h"

/* Where a column stands in each octave. */
struct footing {
    int cell[STACK_MAX_OCTAVES];
    double fraction[STACK_MAX_OCTAVES], fade[STACK_MAX_OCTAVES];
};

/* One octave of a group of levels. */
struct shaft {
    struct perlin_place x, z;
    vu64 corners; /* a byte each, at 4 * east + 2 * up + south */
};

static inline void find_footing(struct footing *footing, const struct perlin_field *field, int x)
{
    for (int i = 0; i < STACK_MAX_OCTAVES; i++) {
        struct perlin_place place = perlin_place(x * field->scale_x[i] + field->offset_x[i]);
        footing->cell[i] = place.cell;
        footing->fraction[i] = place.fraction;
        footing->fade[i] = place.fade;
    }
}

/* The four corners of a cell's west or east face lie side by side in the line's table. */
static inline void look_up_corners(uint32_t (*faces)[2], const uint8_t *shuffled,
                                   const struct perlin_line_octave *line, const uint8_t *cells)
{
    const uint8_t *west = (const uint8_t *)line->gradients + 2 * shuffled[0];
    const uint8_t *east = (const uint8_t *)line->gradients + 2 * shuffled[1];

    for (int j = 0; j < PERLIN_LEVEL_GROUP; j++) {
        memcpy(&faces[j][0], west + 2 * (size_t)cells[j], sizeof faces[j][0]);
        memcpy(&faces[j][1], east + 2 * (size_t)cells[j], sizeof faces[j][1]);
    }
}

/* The same without that table, a pair of corners at a time. */
static inline void find_corners(uint32_t (*restrict faces)[2], const struct octave *octave, int x,
                                int z, const uint8_t *cells)
{
    for (int j = 0; j < PERLIN_LEVEL_GROUP; j++)
        for (int pair = 0; pair < 4; pair++) {
            int row = octave->shuffle[octave->shuffle[x + pair / 2] + cells[j] + pair % 2];
            memcpy((uint8_t *)faces[j] + 2 * pair, octave->gradient + row + z, 2);
        }
}

static inline vf64 mix(vf64 share, vf64 from, vf64 to)
{
    return from + share * (to - from);
}

/* A corner's value, and all that is blended from it, is twice the true one, exactly. One of its
 * three terms is always zero, so their order does not matter. */
#if SIMD_BITS == 512
/* The terms in x and z are the same for every level, so each lane picks theirs from a table. */
static inline vf64 corner(vu64 corners, int number, double p, vf64 q, double r)
{
    const vf64 along_x = {0, 2, 0, -2, 0, 2, 0, -2};
    const vf64 along_z[] = {{0, 0, 0, 0, 2, 2, 2, 2}, {0, 0, 0, 0, -2, -2, -2, -2}};
    vu64 turned = corners >> (8 * number + SLOPE_X) | corners << (64 - 8 * number - SLOPE_X);

    return _mm512_permutex2var_pd(along_x * p + along_z[0] * r, (vector_x86_bits)turned,
                                  along_x * p + along_z[1] * r) +
           (vf64)(turned & TOP_SLOPE) * q;
}
#else
static inline vf64 slopes(vu64 corners, int number, enum slope slope)
{
    return (vf64)(corners << (62 - 8 * number - slope) & TOP_SLOPE);
}

static inline vf64 corner(vu64 corners, int number, double p, vf64 q, double r)
{
    return slopes(corners, number, SLOPE_X) * p + slopes(corners, number, SLOPE_Y) * q +
           slopes(corners, number, SLOPE_Z) * r;
}
#endif

static inline vf64 edge(const struct shaft *shaft, vf64 fraction, int up, int south)
{
    vf64 q = fraction - (double)up;
    double p = shaft->x.fraction, r = shaft->z.fraction - south;

    return mix(vf64_all(shaft->x.fade), corner(shaft->corners, 2 * up + south, p, q, r),
               corner(shaft->corners, 4 + 2 * up + south, p - 1, q, r));
}

static inline vf64 blend_edges(const vf64 edges[4], vf64 fade_y, double fade_z)
{
    return mix(vf64_all(fade_z), mix(fade_y, edges[0], edges[1]), mix(fade_y, edges[2], edges[3]));
}

/* Short loops overlap in the processor as one long one does not. */
void SIMD_NAME(perlin_column)(const struct perlin_field *field, const struct perlin_line *line,
                              int x, int first, int end, double *values)
{
    const struct stack *stack = field->stack;
    uint32_t faces[STACK_MAX_OCTAVES][PERLIN_MAX_LEVELS][2];
    struct footing footing;

    find_footing(&footing, field, x);
    for (int j = first; j < end; j += PERLIN_LEVEL_GROUP)
        for (int i = 0; i < stack->count; i++)
            if (line->has_gradients)
                look_up_corners(faces[i] + j, stack->octaves[i].shuffle + footing.cell[i],
                                &line->octaves[i], field->levels[i].cell + j);
            else
                find_corners(faces[i] + j, &stack->octaves[i], footing.cell[i],
                             line->octaves[i].z.cell, field->levels[i].cell + j);
    for (int j = first; j < end; j += LANES_64) {
        vf64 edges[STACK_MAX_OCTAVES][4], sum = {0};
        double half_strength = 0.5;
        for (int i = 0; i < stack->count; i++) {
            struct shaft shaft = {{.fraction = footing.fraction[i], .fade = footing.fade[i]},
                                  line->octaves[i].z,
                                  (vu64)vu8_load((const uint8_t *)(faces[i] + j))};
            vf64 fraction = vf64_load(field->levels[i].stale_fraction + j);
            for (int n = 0; n < 4; n++)
                edges[i][n] = edge(&shaft, fraction, n % 2, n / 2);
        }
        for (int i = 0; i < stack->count; i++, half_strength *= 2)
            sum += half_strength * blend_edges(edges[i], vf64_load(field->levels[i].fade + j),
                                               line->octaves[i].z.fade);
        vf64_store(values + j, sum);
    }
}
