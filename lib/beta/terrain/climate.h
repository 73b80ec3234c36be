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

struct point_climate {
    double temperature, rainfall;
    int biome;
};

/* Release it with mem_free. Threads may share it. */
struct beta_climate *beta_climate_new(int64_t seed, enum dimension dimension);
void beta_climate_change_seed(struct beta_climate *climate, int64_t seed);

/* x and z are in chunks. */
void beta_climate_at(const struct beta_climate *climate, int x, int z, struct chunk_climate *chunk);

/* x and z are in blocks. */
struct point_climate beta_climate_at_point(const struct beta_climate *climate, int x, int z);

/* A temperature for a column that was given this biome by hand. */
double beta_usual_temperature(int biome);

#endif
