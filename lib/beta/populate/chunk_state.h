/* What a chunk carries from one population to the next. */
#ifndef BETA_POPULATE_CHUNK_STATE_H
#define BETA_POPULATE_CHUNK_STATE_H

#include "beta/records.h"
#include "beta/shapes/levels.h"
#include "beta/terrain/climate.h"
#include "core/arena.h"

/* The game's rough light, which trees, plants and lakes go by. It never spreads sideways, depends
 * on the order of changes, and is not what a save holds. */
struct working_column {
    uint8_t sky[CHUNK_HEIGHT];
    int height;
};

struct chunk_state {
    /* Given by the caller. `blocks` is NULL for a chunk that is missing. */
    uint8_t *blocks, *data;
    double temperature[CHUNK_COLUMNS];
    int biome; /* of its north-west column */
    bool is_populated, came_populated;
    struct dungeon_row *dungeons; /* these two are NULL or from mem_alloc */
    struct chest_row *chests;
    size_t dungeon_count, chest_count;

    /* Kept by population. */
    bool has_sky;
    int top;                    /* a height from which all is air */
    struct levels water, stone; /* the levels that may have any */

    struct working_column *columns[CHUNK_COLUMNS]; /* each NULL until it is first wanted */
    struct arena column_store;
};

void chunk_state_set_climate(struct chunk_state *chunk, const struct chunk_climate *climate);

/* Call once the caller's part is filled in. */
void chunk_state_start(struct chunk_state *chunk, enum dimension dimension);
void chunk_state_free(struct chunk_state *chunk);

/* Columns are numbered in the order of the blocks. A column's light starts from its blocks as they
 * are at the first call, so call this before changing the opacity of any. */
struct working_column *chunk_state_column(struct chunk_state *chunk, int number);

/* Brings a column's light up to date with the block that has just been put at `y`. */
void working_column_update(struct working_column *column, const uint8_t *blocks, int y);

/* These keep the rows in the order of the chunk's blocks. Places are world blocks. */
void chunk_state_add_spawner(struct chunk_state *chunk, struct dungeon_row row);
void chunk_state_add_item(struct chunk_state *chunk, struct chest_row row);
void chunk_state_remove_rows(struct chunk_state *chunk, int x, int y, int z);

#endif
