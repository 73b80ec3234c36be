/* Temperature, rainfall and the biomes that they make. */
#ifndef BETA_TERRAIN_CLIMATE_H
#define BETA_TERRAIN_CLIMATE_H

#include <stdint.h>

#include "beta/chunk.h"

/* Water freezes and snow lies below this temperature. */
#define FREEZING 0.5

/* Maps of one chunk. Temperature and rainfall are from 0 to 1. */
struct chunk_climate {
    double temperature[CHUNK_COLUMNS], rainfall[CHUNK_COLUMNS];
    uint8_t biome[CHUNK_COLUMNS];
};

/* Release it with mem_free. Threads may share it. */
struct beta_climate *beta_climate_new(int64_t seed, enum dimension dimension);

/* x and z are in chunks. */
void beta_climate_at(const struct beta_climate *climate, int x, int z, struct chunk_climate *chunk);

/* A temperature for a column that was given this biome by hand. */
double beta_usual_temperature(int biome);

#endif
