/* Bounds every slope exactly, in a few sweeps. */
#ifndef TERRAIN_WEATHER_ENVELOPE_H
#define TERRAIN_WEATHER_ENVELOPE_H

#include "core/simd.h"
#include "terrain/heightmap.h"

/* Leaves no cell more than `slope` above any of its eight neighbours, in metres per metre. The
 * result lies between the ground cut down to that slope and the ground filled up to it, at the one
 * share that keeps its volume. So it suits ground that is nearly at rest already. */
void envelope_bound(const struct heightmap *map, float slope);

/* The most that a step may rise, in metres. */
struct rises {
    float east, south, diagonal;
};

/* Lowers a row to within those of the row `beside`, which may be NULL, and of itself. Holes are
 * NaN. Returns whether any cell changed. */
typedef bool lower_kernel(float *row, const float *beside, int width, struct rises rises);
SIMD_DECLARE(lower_kernel, envelope_lower_row);

#endif
