#include "terrain/fractal.h"

#define LATTICE_LIMIT 1e9F /* keeps a lattice coordinate within an int */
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

static inline int32_t round_down(float value)
{
    int32_t whole = (int32_t)value;

    return whole - ((float)whole > value);
}

void SIMD_NAME(fractal_add_octave)(struct octave octave, const struct fractal_points *points,
                                   float weight, float *restrict sums)
{
    int count = points->count;

    weight *= 0x1p-30F;
    for (int i = 0; i < count; i++) {
        float u = points->x[i] * octave.turn_cos - points->z[i] * octave.turn_sin + octave.shift_x;
        float v = points->x[i] * octave.turn_sin + points->z[i] * octave.turn_cos + octave.shift_z;
        u = clamp_float(u, -LATTICE_LIMIT, LATTICE_LIMIT);
        v = clamp_float(v, -LATTICE_LIMIT, LATTICE_LIMIT);
        int32_t column = round_down(u), row = round_down(v);
        float x = u - (float)column, z = v - (float)row;
        uint32_t west = (uint32_t)column * STEP_X, east = west + STEP_X;
        uint32_t north = (uint32_t)row * STEP_Z + octave.key, south = north + STEP_Z;
        float above =
            mix_float(corner(west ^ north, x, z), corner(east ^ north, x - 1, z), fade(x));
        float below =
            mix_float(corner(west ^ south, x, z - 1), corner(east ^ south, x - 1, z - 1), fade(x));
        sums[i] += weight * mix_float(above, below, fade(z));
    }
}
