/* From a chunk's lattice to its rock, sea and air. */
#ifndef BETA_TERRAIN_DENSITY_H
#define BETA_TERRAIN_DENSITY_H

#include "beta/terrain/lattice.h"

/* `temperature` is the chunk's map of it, and is read only in the Overworld. */
void density_fill(enum dimension dimension, const double *lattice, const double *temperature,
                  uint8_t *blocks);

/* Sets each block to `rock` where the density is above zero, and otherwise to open[y].
 *
 * Between points the game goes by repeated addition, along y, then x, then z. That rounds
 * differently from the usual formula. */
typedef void density_kernel(struct lattice_shape shape, const double *lattice, uint8_t rock,
                            const uint8_t open[CHUNK_HEIGHT], uint8_t *blocks);
SIMD_DECLARE(density_kernel, density_spread);

#endif
