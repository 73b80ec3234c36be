/* Slime chunks: one in ten of the Overworld's, in which slimes appear below y = 16. */
#ifndef BETA_SLIME_H
#define BETA_SLIME_H

#include <stdbool.h>
#include <stdint.h>

/* x and z are in chunks. The Nether and the Sky have none, which is for the caller to know. */
bool is_slime_chunk(int64_t seed, int x, int z);

#endif
