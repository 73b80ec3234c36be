#include "beta/noise/perlin.h"

#include <string.h>

enum { FEW_COLUMNS = 5 };

static double mix(double share, double from, double to)
{
    return from + share * (to - from);
}

static inline double corner(const struct octave *octave, int x, int y, int z, double p, double q,
                            double r)
{
    int gradient = octave->gradient[octave->shuffle[octave->shuffle[x] + y] + z];

    return gradient_slope(gradient, SLOPE_X) * p + gradient_slope(gradient, SLOPE_Y) * q +
           gradient_slope(gradient, SLOPE_Z) * r;
}

/* The blend along one of a cell's four edges in x. */
static inline double edge(const struct octave *octave, struct perlin_place x, struct perlin_place y,
                          struct perlin_place z, int up, int south)
{
    double q = y.fraction - up, r = z.fraction - south;

    return mix(x.fade, corner(octave, x.cell, y.cell + up, z.cell + south, x.fraction, q, r),
               corner(octave, x.cell + 1, y.cell + up, z.cell + south, x.fraction - 1, q, r));
}

static double blend_cell(const struct octave *octave, struct perlin_place x, struct perlin_place y,
                         struct perlin_place z)
{
    return mix(z.fade, mix(y.fade, edge(octave, x, y, z, 0, 0), edge(octave, x, y, z, 1, 0)),
               mix(y.fade, edge(octave, x, y, z, 0, 1), edge(octave, x, y, z, 1, 1)));
}

double perlin_point(const struct stack *stack, double x, double y, double z)
{
    double sum = 0;

    for (int i = 0; i < stack->count; i++) {
        const struct octave *octave = &stack->octaves[i];
        double strength = 1 << i;
        sum += strength * blend_cell(octave, perlin_place(x / strength + octave->x),
                                     perlin_place(y / strength + octave->y),
                                     perlin_place(z / strength + octave->z));
    }
    return sum;
}

static inline double flat_edge(const struct octave *octave, struct perlin_place x, int z, double r)
{
    int west = octave->gradient[octave->shuffle[octave->shuffle[x.cell]] + z];
    int east = octave->gradient[octave->shuffle[octave->shuffle[x.cell + 1]] + z];

    return mix(
        x.fade, gradient_slope(west, SLOPE_X) * x.fraction + gradient_slope(west, SLOPE_Z) * r,
        gradient_slope(east, SLOPE_X) * (x.fraction - 1) + gradient_slope(east, SLOPE_Z) * r);
}

double perlin_flat_plain(const struct stack *stack, int x, int z, double scale)
{
    double sum = 0, strength = 1;

    for (int i = 0; i < stack->count; i++, scale /= 2, strength *= 2) {
        const struct octave *octave = &stack->octaves[i];
        struct perlin_place along_x = perlin_place(x * scale + octave->x);
        struct perlin_place along_z = perlin_place(z * scale + octave->z);
        sum +=
            strength * mix(along_z.fade, flat_edge(octave, along_x, along_z.cell, along_z.fraction),
                           flat_edge(octave, along_x, along_z.cell + 1, along_z.fraction - 1));
    }
    return sum;
}

void perlin_field_start(struct perlin_field *field, const struct stack *stack, double scale_x,
                        double scale_y, int first_y, int count)
{
    field->stack = stack;
    field->scale_x = scale_x;
    for (int i = 0; i < stack->count; i++, scale_y /= 2) {
        struct perlin_levels *levels = &field->levels[i];
        for (int j = 0; j < count; j++) {
            struct perlin_place y = perlin_place((first_y + j) * scale_y + stack->octaves[i].y);
            bool is_stale = j > 0 && y.cell == levels->cell[j - 1];
            levels->cell[j] = (uint8_t)y.cell;
            levels->stale_fraction[j] = is_stale ? levels->stale_fraction[j - 1] : y.fraction;
            levels->fade[j] = y.fade;
        }
    }
}

void perlin_line_start(struct perlin_line *line, const struct stack *stack, double scale, int z,
                       int columns)
{
    line->has_gradients = columns > FEW_COLUMNS;
    for (int i = 0; i < stack->count; i++, scale /= 2) {
        const struct octave *octave = &stack->octaves[i];
        struct perlin_line_octave *at = &line->octaves[i];
        at->z = perlin_place(z * scale + octave->z);
        if (!line->has_gradients)
            continue;
        const uint8_t *gradients = octave->gradient + at->z.cell;
#pragma GCC unroll 8
        for (int n = 0; n < OCTAVE_PERIOD; n++)
            memcpy(at->gradients[n], gradients + octave->shuffle[n], sizeof at->gradients[n]);
        memcpy(at->gradients + OCTAVE_PERIOD, at->gradients, sizeof at->gradients / 2);
    }
}

void perlin_column_plain(const struct perlin_field *field, const struct perlin_line *line, int x,
                         int first, int end, double *values)
{
    for (int j = first; j < end; j++)
        values[j] = 0;
    for (int i = 0; i < field->stack->count; i++) {
        const struct octave *octave = &field->stack->octaves[i];
        const struct perlin_levels *levels = &field->levels[i];
        double strength = 1 << i;
        struct perlin_place along_x = perlin_place(x * field->scale_x / strength + octave->x);

        for (int j = first; j < end; j++) {
            struct perlin_place y = {levels->cell[j], levels->stale_fraction[j], levels->fade[j]};
            values[j] += strength * blend_cell(octave, along_x, y, line->octaves[i].z);
        }
    }
}

void perlin_sheet_plain(const struct stack *stack, double scale, int x, int first_y,
                        double values[PERLIN_SHEET_SIDE][PERLIN_SHEET_SIDE])
{
    struct perlin_field field;
    struct perlin_line line;
    double column[PERLIN_SHEET_SIDE];

    perlin_field_start(&field, stack, scale, scale, first_y, PERLIN_SHEET_SIDE);
    perlin_line_start(&line, stack, scale, 0, 1);
    for (int i = 0; i < PERLIN_SHEET_SIDE; i++) {
        perlin_column_plain(&field, &line, x + i, 0, PERLIN_SHEET_SIDE, column);
        for (int j = 0; j < PERLIN_SHEET_SIDE; j++)
            values[j][i] = column[j];
    }
}
