/* Cheap noise on a grid's cells, with which a search is made to leave the grid's straight lines. It
 * needs no seed, so that a heightmap without one is always treated in the same way. */
#ifndef TERRAIN_SWELL_H
#define TERRAIN_SWELL_H

#include "core/layer.h"
#include "core/maths.h"
#include "core/random.h"

/* From 0 to 1, and unrelated from cell to cell. */
static inline float swell_grain(int x, int z)
{
    uint64_t place = (uint64_t)z << 32 | (uint32_t)x;

    return (float)(random_scramble(place + RANDOM_STEP) >> 48) * 0x1p-16F;
}

/* From 0 to 1, in smooth swells about `cells` wide, on a lattice turned by the angle of a triangle
 * of 5, 12 and 13. */
static inline float swell_at(int x, int z, int cells)
{
    const int period = 13 * cells, offset = 8 * LAYER_MAX_SIDE;
    int u = 12 * x + 5 * z, v = 12 * z - 5 * x + offset;
    float across = smoothstep(0, (float)period, (float)(u % period));
    float down = smoothstep(0, (float)period, (float)(v % period));

    u /= period;
    v /= period;
    return mix_float(mix_float(swell_grain(u, v), swell_grain(u + 1, v), across),
                     mix_float(swell_grain(u, v + 1), swell_grain(u + 1, v + 1), across), down);
}

#endif
