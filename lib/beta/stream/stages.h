/* The stages that work on a stream a row of chunks at a time. Each holds a few rows, north first,
 * and shares the chunks of a row among threads. */
#ifndef BETA_STREAM_STAGES_H
#define BETA_STREAM_STAGES_H

#include "beta/stream/request.h"
#include "beta/terrain/scout.h"
#include "core/world.h"

/* Writes the tiles of a new world: biomes and, unless `biomes_only`, what `density` needs. */
void noise_rows(struct world *world, struct scout *scout, const struct beta_request *request,
                bool biomes_only);

/* Writes those of a world in miniature, whose column x, z is the seed's at `every` times that. */
void overview_rows(struct world *world, int64_t seed, enum dimension dimension, struct area chunks,
                   int every);

void carve_rows(struct world *world);

/* Returns true, and the first such chunk, if a population ran into one that had had its own. */
bool populate_rows(struct world *world, struct place *seam);

void light_rows(struct world *world);

#endif
