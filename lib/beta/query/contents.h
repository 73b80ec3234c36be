/* What is in a chunk, for those that only read it: its arrays, checked, and facts about columns. */
#ifndef BETA_QUERY_CONTENTS_H
#define BETA_QUERY_CONTENTS_H

#include "beta/block.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "formats/spot.h"

enum { BLOCK_LIMIT = CHUNK_LIMIT * CHUNK_SIDE };

/* A chunk's arrays, which belong to its tile. */
struct contents {
    struct area area;      /* in blocks */
    const uint8_t *blocks; /* each below BLOCK_COUNT; NULL if the chunk is missing */
    const uint8_t *data;   /* zeros before `populate` */
};

struct contents contents_of(const struct tile *tile);

/* Each below BETA_BIOME_COUNT. */
const uint8_t *contents_biomes(const struct tile *tile);

/* A layer with a value from 0 to 15 for each block. */
const uint8_t *contents_nibbles(const struct tile *tile, const char *name, const char *maker);

/* A table's rows as structs of `layout`, for the caller to mem_free; none if there is no table. */
void *contents_rows(const struct tile *tile, const char *name, const struct layout *layout,
                    size_t *count);

/* The block with this name or id. Fails if Beta has none. */
int contents_block_named(const char *name);

/* Marks the blocks in a list of those, parted by commas. */
void contents_pick_blocks(const char *list, bool is_picked[BLOCK_COUNT]);

/* The y of a column's highest block that is not air, or -1. */
int column_top(const uint8_t column[CHUNK_HEIGHT]);

/* The y of a column's highest ground up to `ceiling`, or -1. Plants, trees, snow, ice and liquids
 * are not ground. */
int column_ground(const uint8_t column[CHUNK_HEIGHT], int ceiling);

/* The y of the lowest air in a column's tallest open space up to `ceiling`, or -1. That is the
 * Nether's floor, with no speckle from small caves. */
int column_cavern(const uint8_t column[CHUNK_HEIGHT], int ceiling);

/* Whether the block at `y` is air underground. Air over grass is under an overhang, and air over
 * nothing is under a floating island. */
bool column_is_cave(const uint8_t column[CHUNK_HEIGHT], int y);

#endif
