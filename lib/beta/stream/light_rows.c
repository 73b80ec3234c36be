#include "beta/stream/stages.h"

#include "beta/light/light.h"
#include "beta/schedule.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "core/memory.h"

static struct lit_chunk *add_layers(struct tile **tiles, int count)
{
    struct lit_chunk *chunks = mem_alloc(count, sizeof *chunks);

    for (int i = 0; i < count; i++) {
        chunks[i].blocks = beta_tile_blocks(tiles[i]);
        if (!chunks[i].blocks)
            continue;
        chunks[i].light[LIGHT_OF_SKY] = beta_tile_add_bytes(tiles[i], "skylight");
        chunks[i].light[LIGHT_OF_BLOCKS] = beta_tile_add_bytes(tiles[i], "blocklight");
    }
    return chunks;
}

/* One region of a larger world has chunks in its halo that are other regions' to save. */
static void write_share(struct chunk_rows *rows, struct tile **tiles)
{
    struct area share = schedule_share(beta_whole_window(rows->world), beta_window(rows->world));

    for (int i = 0; i < rows->count; i++) {
        struct place place = beta_tile_place(tiles[i]);
        if (!area_holds(share, place.x, place.z)) {
            tile_free(tiles[i]);
            tiles[i] = NULL;
        }
    }
    chunk_rows_write(rows, tiles);
}

void light_rows(struct world *world)
{
    struct chunk_rows rows = {.world = world};
    struct tile **north_tiles = NULL;
    struct lit_chunk *north = NULL;

    beta_window(world);
    struct lighter *lighter = lighter_new(beta_dimension(world));
    for (struct tile **tiles; (tiles = chunk_rows_read(&rows)); north_tiles = tiles) {
        struct lit_chunk *row = add_layers(tiles, rows.count);
        lighter_add_row(lighter, north, row, rows.count);
        if (north_tiles)
            write_share(&rows, north_tiles);
        mem_free(north);
        north = row;
    }
    if (north_tiles)
        write_share(&rows, north_tiles);
    chunk_rows_flush(&rows);
    mem_free(north);
    lighter_free(lighter);
}
