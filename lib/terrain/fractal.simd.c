#include "terrain/fractal.h"

#include <string.h>

/* Adding it rounds a float, and leaves the whole number in the low bits. */
#define ROUNDER 0x1.8p23F
#define ORIGIN 0x4B400000U /* its bits */
#define STEP_X 0x9E3779B1U
#define STEP_Z 0x85EBCA77U

/* The height at (x, z) of a plane through a lattice point, tilted by the halves of its hash. */
static inline float corner(uint32_t hash, float x, float z)
{
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    return (float)(int32_t)hash * x + (float)(int32_t)(hash << 14) * z;
}

static inline float fade(float t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

/* Returns the fraction, and sets a number for the whole part. No value is out of range. */
static inline float split(float value, uint32_t *whole)
{
    float rounded = (value - 0.5F) + ROUNDER;

    memcpy(whole, &rounded, sizeof *whole);
    return value - (rounded - ROUNDER);
}

void SIMD_NAME(fractal_add_octave)(struct fractal_octave octave,
                                   const struct fractal_points *points, float weight,
                                   float *restrict sums)
{
    int count = points->count;

    weight *= 0x1p-30F;
    for (int i = 0; i < count; i++) {
        float u = points->x[i] * octave.turn_cos - points->z[i] * octave.turn_sin + octave.shift_x;
        float v = points->x[i] * octave.turn_sin + points->z[i] * octave.turn_cos + octave.shift_z;
        uint32_t column, row;
        float x = split(u, &column), z = split(v, &row);
        uint32_t west = (column - ORIGIN) * STEP_X, east = west + STEP_X;
        uint32_t north = (row - ORIGIN) * STEP_Z + octave.key, south = north + STEP_Z;
        float above =
            mix_float(corner(west ^ north, x, z), corner(east ^ north, x - 1, z), fade(x));
        float below =
            mix_float(corner(west ^ south, x, z - 1), corner(east ^ south, x - 1, z - 1), fade(x));
        sums[i] += weight * mix_float(above, below, fade(z));
    }
}
