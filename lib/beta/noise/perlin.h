/* The game's three ways of reading a stack as Perlin noise. */
#ifndef BETA_NOISE_PERLIN_H
#define BETA_NOISE_PERLIN_H

#include "beta/noise/octave.h"
#include "core/simd.h"

enum {
    PERLIN_MAX_LEVELS = 32,
    PERLIN_LEVEL_GROUP = 8, /* levels are read in multiples of this */
    PERLIN_SHEET_SIDE = 16,
};

/* A coordinate, as its cell of an octave and its place in that cell. */
struct perlin_place {
    int cell;
    double fraction, fade;
};

static inline struct perlin_place perlin_place(double coordinate)
{
    int cell = java_floor(coordinate);
    double t = coordinate - cell;

    return (struct perlin_place){(uint8_t)cell, t, t * t * t * (t * (t * 6 - 15) + 10)};
}

/* Textbook Perlin noise, at one point. */
double perlin_point(const struct stack *stack, double x, double y, double z);

/* A field with no y axis, at one point of its grid. */
typedef double perlin_flat_kernel(const struct stack *stack, int x, int z, double scale);
SIMD_DECLARE(perlin_flat_kernel, perlin_flat);

static inline double perlin_flat(const struct stack *stack, int x, int z, double scale)
{
    return SIMD_PICK(perlin_flat)(stack, x, z, scale);
}

/* A field that is read in upright columns, all over the same levels.
 *
 * The game works out a cell's gradients only as a column enters it, so later levels in that cell
 * keep the first one's fraction. This slip shapes the whole world. */
struct perlin_field {
    const struct stack *stack;
    double scale_x; /* of the first octave */
    struct perlin_levels {
        uint8_t cell[PERLIN_MAX_LEVELS];
        double stale_fraction[PERLIN_MAX_LEVELS], fade[PERLIN_MAX_LEVELS];
    } levels[STACK_MAX_OCTAVES];
};

/* What the columns of a field at one z have in common. */
struct perlin_line {
    bool has_gradients;
    struct perlin_line_octave {
        struct perlin_place z;
        uint8_t gradients[2 * OCTAVE_PERIOD][2]; /* north and south, by index into `shuffle` */
    } octaves[STACK_MAX_OCTAVES];
};

/* The field's levels are the `count` grid points from `first_y` up. */
void perlin_field_start(struct perlin_field *field, const struct stack *stack, double scale_x,
                        double scale_y, int first_y, int count);

/* `columns` is about how many will be read: for a few, the line's gradients would not pay. */
void perlin_line_start(struct perlin_line *line, const struct stack *stack, double scale, int z,
                       int columns);

/* Sets values[level] for the levels of one column that are from `first` to under `end`. */
typedef void perlin_kernel(const struct perlin_field *field, const struct perlin_line *line, int x,
                           int first, int end, double *values);
SIMD_DECLARE(perlin_kernel, perlin_column);

/* The first levels, from `first_y`, of as many columns, from `x` on, of a field with one scale, at
 * z = 0. This is quick where a cell is several points wide. `values` are by level and column. */
typedef void perlin_sheet_kernel(const struct stack *stack, double scale, int x, int first_y,
                                 double values[PERLIN_SHEET_SIDE][PERLIN_SHEET_SIDE]);
SIMD_DECLARE(perlin_sheet_kernel, perlin_sheet);

#endif
