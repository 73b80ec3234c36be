/* The shape of a Beta world: chunks of 16 x 16 columns, each of 128 blocks. */
#ifndef BETA_CHUNK_H
#define BETA_CHUNK_H

enum {
    CHUNK_SIDE = 16,
    CHUNK_HEIGHT = 128,
    CHUNK_COLUMNS = CHUNK_SIDE * CHUNK_SIDE,
    CHUNK_BLOCKS = CHUNK_COLUMNS * CHUNK_HEIGHT,

    /* The game has chunks from -CHUNK_LIMIT to CHUNK_LIMIT - 1 on both axes. */
    CHUNK_LIMIT = 2000000,

    REGION_SIDE = 32, /* chunks in one file of a save */
    SEA_TOP = 63,     /* the y of the Overworld sea's highest blocks */
};

enum dimension {
    DIMENSION_OVERWORLD,
    DIMENSION_NETHER,
    DIMENSION_SKY,
};

#define DIMENSION_WORDS "overworld|nether|sky" /* for OPTION_CHOICE */

/* Within a chunk's blocks, data or light. */
static inline int chunk_index(int x, int y, int z)
{
    return (x * CHUNK_SIDE + z) * CHUNK_HEIGHT + y;
}

/* Within a chunk's biomes, or any other 2D layer of it. */
static inline int chunk_map_index(int x, int z)
{
    return z * CHUNK_SIDE + x;
}

#endif
