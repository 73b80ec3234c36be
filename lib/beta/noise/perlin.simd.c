#include "beta/noise/perlin.h"

#include "core/vector.h"

/* Adding this rounds a double to a whole number, and leaves that in its low bits. */
#define ROUNDER 0x1.8p52

enum { SIDE = PERLIN_SHEET_SIDE };

/* Of a point in each octave, or of a sheet's points in one. */
struct places {
    uint64_t cell[SIDE];
    double fraction[SIDE], fade[SIDE];
};

_Static_assert((int)STACK_MAX_OCTAVES <= SIDE, "struct places holds every octave");

static const double counting[SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const double halving[SIDE] = {0x1p0,   0x1p-1,  0x1p-2,  0x1p-3, 0x1p-4,  0x1p-5,
                                     0x1p-6,  0x1p-7,  0x1p-8,  0x1p-9, 0x1p-10, 0x1p-11,
                                     0x1p-12, 0x1p-13, 0x1p-14, 0x1p-15};

/* As perlin_place, from place `i` on. Past either end of the range, the game's floor is the top. */
static inline void set_places(struct places *places, int i, vf64 coordinates)
{
    vf64 nearest = coordinates + ROUNDER - ROUNDER;
    vf64 whole = nearest - (vf64)((nearest > coordinates) & (vi64)vf64_all(1));
    vi64 is_in_range = (coordinates >= INT32_MIN) & (coordinates < INT32_MAX);
    vf64 cell = vf64_select(is_in_range, whole, vf64_all(INT32_MAX)), t = coordinates - cell;

    vu64_store(places->cell + i, (vu64)(cell + ROUNDER) & (OCTAVE_PERIOD - 1));
    vf64_store(places->fraction + i, t);
    vf64_store(places->fade + i, t * t * t * (t * (t * 6 - 15) + 10));
}

static inline void place_in_octaves(struct places *places, double coordinate, const double *offsets,
                                    int count)
{
    for (int i = 0; i < count; i += LANES_64)
        set_places(places, i, coordinate * vf64_load(halving + i) + vf64_load(offsets + i));
}

static inline vf64 mix(vf64 share, vf64 from, vf64 to)
{
    return from + share * (to - from);
}

/* Twice the slope, exactly, of the gradient in byte `number` of each lane. */
static inline vf64 slopes(vu64 corners, int number, enum slope slope)
{
    return (vf64)(corners << (62 - 8 * number - slope) & TOP_SLOPE);
}

/* In a column, lanes are levels. Each gets the gradients of its cell's eight corners in one word,
 * so that the arithmetic needs no look-ups. */

/* One octave of a group of levels. */
struct shaft {
    struct perlin_place x, z;
    vu64 corners; /* a byte each, at 4 * east + 2 * up + south */
};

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

/* North and south. */
static inline uint32_t pair_at(const uint8_t *gradients)
{
    uint16_t pair;

    memcpy(&pair, gradients, sizeof pair);
    return pair;
}

/* The same without that table, a pair of corners at a time. */
static inline void find_corners(uint32_t (*restrict faces)[2], const struct octave *octave, int x,
                                int z, const uint8_t *cells)
{
    const uint8_t *west = octave->shuffle + octave->shuffle[x], *gradients = octave->gradient + z;
    const uint8_t *east = octave->shuffle + octave->shuffle[x + 1];

#pragma GCC unroll 1
    for (int j = 0; j < PERLIN_LEVEL_GROUP; j++) {
        size_t cell = cells[j];
        faces[j][0] = pair_at(gradients + west[cell]) | pair_at(gradients + west[cell + 1]) << 16;
        faces[j][1] = pair_at(gradients + east[cell]) | pair_at(gradients + east[cell + 1]) << 16;
    }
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
    vf64 level = _mm512_permutex2var_pd(along_x * p + along_z[0] * r, (vector_x86_bits)turned,
                                        along_x * p + along_z[1] * r);

    /* The product is exact, so fusing it changes nothing. */
    return _mm512_fmadd_pd((vf64)(turned & TOP_SLOPE), q, level);
}
#else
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
    struct places footing;

    place_in_octaves(&footing, x * field->scale_x, stack->offsets_x, stack->count);
    for (int j = first; j < end; j += PERLIN_LEVEL_GROUP)
        for (int i = 0; i < stack->count; i++)
            if (line->has_gradients)
                look_up_corners(faces[i] + j, stack->octaves[i].shuffle + footing.cell[i],
                                &line->octaves[i], field->levels[i].cell + j);
            else
                find_corners(faces[i] + j, &stack->octaves[i], (int)footing.cell[i],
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

/* In a flat field, lanes are octaves. Corners have a byte each, at 2 * east + south. */
static inline uint64_t find_flat_corners(const struct octave *octave, uint64_t x, uint64_t z)
{
    return pair_at(octave->gradient + octave->shuffle[octave->shuffle[x]] + z) |
           pair_at(octave->gradient + octave->shuffle[octave->shuffle[x + 1]] + z) << 16;
}

static inline vf64 flat_edge(vu64 corners, int south, vf64 p, vf64 fade, vf64 r)
{
    return mix(fade, slopes(corners, south, SLOPE_X) * p + slopes(corners, south, SLOPE_Z) * r,
               slopes(corners, 2 + south, SLOPE_X) * (p - 1) +
                   slopes(corners, 2 + south, SLOPE_Z) * r);
}

double SIMD_NAME(perlin_flat)(const struct stack *stack, int x, int z, double scale)
{
    struct places across, along;
    uint64_t corners[STACK_MAX_OCTAVES] = {0};
    double values[STACK_MAX_OCTAVES] = {0}, sum = 0;

    place_in_octaves(&across, x * scale, stack->offsets_x, stack->count);
    place_in_octaves(&along, z * scale, stack->offsets_z, stack->count);
    for (int i = 0; i < stack->count; i++)
        corners[i] = find_flat_corners(&stack->octaves[i], across.cell[i], along.cell[i]);
    for (int i = 0; i < stack->count; i += LANES_64) {
        vf64 p = vf64_load(across.fraction + i), fade = vf64_load(across.fade + i);
        vf64 r = vf64_load(along.fraction + i), half_strength = 0.5 / vf64_load(halving + i);
        vf64 north = flat_edge(vu64_load(corners + i), 0, p, fade, r);
        vf64 south = flat_edge(vu64_load(corners + i), 1, p, fade, r - 1);
        vf64_store(values + i, half_strength * mix(vf64_load(along.fade + i), north, south));
    }
    for (int i = 0; i < stack->count; i++)
        sum += values[i];
    return sum;
}

/* In a sheet, lanes are columns. Within a cell the levels share their edges, and the columns their
 * gradients. */
static inline vf64 sheet_corner(int gradient, vf64 p, double q, double r)
{
    return gradient_slope(gradient, SLOPE_X) * p + gradient_slope(gradient, SLOPE_Y) * q +
           gradient_slope(gradient, SLOPE_Z) * r;
}

/* Sets the edges of the columns from `first` on, as if all were in its cell. */
static void find_edges(const struct octave *octave, const struct places *x, int first,
                       struct perlin_place y, struct perlin_place z, double edges[4][SIDE])
{
    const uint8_t *rows = octave->shuffle + x->cell[first];

    for (int n = 0; n < 4; n++) {
        int up = n % 2, south = n / 2;
        int west = octave->gradient[octave->shuffle[rows[0] + y.cell + up] + z.cell + south];
        int east = octave->gradient[octave->shuffle[rows[1] + y.cell + up] + z.cell + south];
        double q = y.fraction - up, r = z.fraction - south;
        for (int i = first / LANES_64 * LANES_64; i < SIDE; i += LANES_64) {
            vf64 p = vf64_load(x->fraction + i), old = vf64_load(edges[n] + i);
            vf64 new = mix(vf64_load(x->fade + i), sheet_corner(west, p, q, r),
                           sheet_corner(east, p - 1, q, r));
            vf64_store(edges[n] + i,
                       vf64_select(vf64_load(counting + i) >= (double)first, new, old));
        }
    }
}

void SIMD_NAME(perlin_sheet)(const struct stack *stack, double scale, int x, int first_y,
                             double values[SIDE][SIDE])
{
    double edges[4][SIDE] = {{0}}, strength = 1;
    struct places across, up;

    memset(values, 0, SIDE * sizeof *values);
    for (int n = 0; n < stack->count; n++, scale /= 2, strength *= 2) {
        const struct octave *octave = &stack->octaves[n];
        struct perlin_place z = perlin_place(octave->z);
        for (int i = 0; i < SIDE; i += LANES_64) {
            set_places(&across, i, ((double)x + vf64_load(counting + i)) * scale + octave->x);
            set_places(&up, i, ((double)first_y + vf64_load(counting + i)) * scale + octave->y);
        }
        for (int j = 0; j < SIDE; j++) {
            struct perlin_place y = {(int)up.cell[j], up.fraction[j], up.fade[j]};
            for (int i = 0; i < SIDE && (j == 0 || up.cell[j] != up.cell[j - 1]); i++)
                if (i == 0 || across.cell[i] != across.cell[i - 1])
                    find_edges(octave, &across, i, y, z, edges);
            for (int i = 0; i < SIDE; i += LANES_64) {
                vf64 four[] = {vf64_load(edges[0] + i), vf64_load(edges[1] + i),
                               vf64_load(edges[2] + i), vf64_load(edges[3] + i)};
                vf64 value = strength * blend_edges(four, vf64_all(y.fade), z.fade);
                vf64_store(values[j] + i, vf64_load(values[j] + i) + value);
            }
        }
    }
}
