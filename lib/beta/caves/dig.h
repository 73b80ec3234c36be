/* Digging traces out of one chunk. */
#ifndef BETA_CAVES_DIG_H
#define BETA_CAVES_DIG_H

#include "beta/caves/trace.h"
#include "beta/shapes/levels.h"

struct dig {
    bool is_nether;
    int west, north; /* the chunk's first block */
    uint8_t *blocks;

    /* For each column, in the order of the blocks. Digging neither adds nor removes liquid. */
    struct levels diggable[CHUNK_COLUMNS], liquid[CHUNK_COLUMNS];
    struct levels dug[CHUNK_COLUMNS]; /* whether diggable or not; still there until dig_finish */
    struct levels any_liquid, any_grass;
};

/* x and z are in chunks. */
void dig_start(struct dig *dig, enum dimension dimension, int x, int z, uint8_t *blocks);
void dig_trace(struct dig *dig, const struct trace *trace);
void dig_finish(const struct dig *dig);

#endif
