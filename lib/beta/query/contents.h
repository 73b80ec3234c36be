/* What is in a chunk's tile, for a program that only reads it. What is taken has been checked. */
#ifndef BETA_QUERY_CONTENTS_H
#define BETA_QUERY_CONTENTS_H

#include "beta/block.h"
#include "beta/query/column.h"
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

/* Likewise for the names of `items`. */
void contents_pick_items(const char *list, struct classes items, bool *is_picked);

#endif
