/* Chunks as the tiles of a stream. What is taken from a tile here has been checked. */
#ifndef BETA_STREAM_TILES_H
#define BETA_STREAM_TILES_H

#include "beta/area.h"
#include "beta/terrain/climate.h"
#include "core/stream.h"

enum {
    BETA_MAX_WIDTH = 8192,              /* stages hold a few rows, so this bounds their memory */
    BETA_MAX_ROW = BETA_MAX_WIDTH + 16, /* with its halo */
};

/* In chunks. Fails unless the tile is one chunk of the game's world or its halo. */
struct place beta_tile_place(const struct tile *tile);

/* A save need not have every chunk of a window, and one that it lacks is a tile with no layers. */
static inline bool beta_tile_is_missing(const struct tile *tile)
{
    return tile->layer_count == 0;
}

/* NULL if the chunk is missing. */
uint8_t *beta_tile_blocks(const struct tile *tile);

/* A byte for each block, for the caller to set. */
uint8_t *beta_tile_add_bytes(struct tile *tile, const char *name);

/* The tile's biomes and temperatures; no rainfall. What it lacks is taken from the seed's climate,
 * but for the temperature of a column whose biome is not the seed's, which suits that biome. */
void beta_tile_climate(const struct tile *tile, const struct beta_climate *climate,
                       struct chunk_climate *found);

/* Reads a world's chunks, which must fill a rectangle, a row at a time. Start it as {world}. */
struct chunk_rows {
    struct world *world;
    int x, z, count; /* of the row last read */
    struct tile *ahead;
    struct tile **due; /* to be written, but for the first `sent` */
    int due_count, sent;
};

/* The next row's tiles, west first, in an array for chunk_rows_write; or NULL after the last. */
struct tile **chunk_rows_read(struct chunk_rows *rows);

/* Takes a row, or the next tile of one. Tiles go out one for one as the next are read, so that
 * the stages before and after this one have work at the same time. */
void chunk_rows_write(struct chunk_rows *rows, struct tile **tiles);
void chunk_rows_write_one(struct chunk_rows *rows, struct tile *tile);

/* Writes those that are waiting. Call it last, if not before too. */
void chunk_rows_flush(struct chunk_rows *rows);

#endif
