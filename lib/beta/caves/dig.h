/* Digging traces out of one chunk. */
#ifndef BETA_CAVES_DIG_H
#define BETA_CAVES_DIG_H

#include "beta/caves/trace.h"
#include "beta/shapes/levels.h"
#include "beta/shapes/stencil.h"

struct dig {
    bool is_nether;
    int west, north; /* the chunk's first block */
    uint8_t *blocks;
    stencil_kernel *draw;

    /* The lower and upper halves of what is dug, whether diggable or not. It is still there until
     * dig_finish. */
    struct stencil dug[2];

    /* For each column, in the order of the blocks. Digging neither adds nor removes liquid. */
    struct levels liquid[CHUNK_COLUMNS];
    struct levels any_liquid, any_grass;
    bool has_liquid_columns; /* most caves come near no liquid, so they are found late */
};

/* x and z are in chunks. */
void dig_start(struct dig *dig, enum dimension dimension, int x, int z, uint8_t *blocks);
void dig_trace(struct dig *dig, const struct trace *trace);
void dig_finish(const struct dig *dig);

#endif
