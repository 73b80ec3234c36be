/* From a chunk's lattice to its rock, sea and air. */
#ifndef BETA_TERRAIN_DENSITY_H
#define BETA_TERRAIN_DENSITY_H

#include <math.h>

#include "beta/terrain/lattice.h"

/* Rounding cannot change a cell's sign unless its corners differ in size by more than this. */
#define DENSITY_SAFE_RATIO 0x1p-40

/* These take the least and the greatest of a cell's corners. */
static inline bool density_may_be_rock(double low, double high)
{
    return high >= -fabs(low) * DENSITY_SAFE_RATIO;
}

static inline bool density_is_all_rock(double low, double high)
{
    return low > fabs(high) * DENSITY_SAFE_RATIO;
}

/* At one block of the chunk. It reads only the four lattice columns around that. */
double density_at(struct lattice_shape shape, const double *lattice, int x, int y, int z);

/* A y above which the chunk has no rock. */
int density_ceiling(struct lattice_shape shape, const double *lattice);

/* `temperature` is the chunk's map of it, and is read only in the Overworld. */
void density_fill(enum dimension dimension, const double *lattice, const double *temperature,
                  uint8_t *blocks);

/* The same for the one column of blocks that stands on a column of the lattice. */
void density_fill_column(enum dimension dimension, const double *densities, double temperature,
                         uint8_t blocks[CHUNK_HEIGHT]);

/* Sets each block to `rock` where the density is above zero, and otherwise to open[y].
 *
 * Between points the game goes by repeated addition, along y, then x, then z. That rounds
 * differently from the usual formula. */
typedef void density_kernel(struct lattice_shape shape, const double *lattice, uint8_t rock,
                            const uint8_t open[CHUNK_HEIGHT], uint8_t *blocks);
SIMD_DECLARE(density_kernel, density_spread);

#endif
