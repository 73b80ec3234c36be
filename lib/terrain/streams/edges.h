/* Mends the ground for a close look, once the water has its surface. */
#ifndef TERRAIN_STREAMS_EDGES_H
#define TERRAIN_STREAMS_EDGES_H

#include <stdint.h>

#include "terrain/heightmap.h"

#define EDGES_SETTING "sealed" /* a world has it if its edges are to be kept so */

/* Cuts down spikes, and banks up dry ground wherever the water beside it stands higher. No cell
 * becomes wet or dry. `road` may be NULL; no bank spreads over it. */
void edges_seal(const struct heightmap *map, const uint8_t *water, const float *levels,
                const uint8_t *road);

#endif
