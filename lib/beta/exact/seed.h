/* From what a player types to a world's seed, and from that to the seeds of its chunks. */
#ifndef BETA_EXACT_SEED_H
#define BETA_EXACT_SEED_H

#include <stdint.h>

#include "beta/exact/java.h"

/* A whole number that fits in 64 bits is itself. Any other text is hashed, as the server does. */
int64_t beta_seed_of_text(const char *text);

struct chunk_seeder {
    uint64_t seed, per_x, per_z;
};

struct chunk_seeder chunk_seeder_of(int64_t seed);

/* The stream from which a chunk's caves are drawn, and afresh its population. */
static inline struct java_random chunk_seeder_open(const struct chunk_seeder *seeder, int x, int z)
{
    return java_open(((uint64_t)x * seeder->per_x + (uint64_t)z * seeder->per_z) ^ seeder->seed);
}

#endif
