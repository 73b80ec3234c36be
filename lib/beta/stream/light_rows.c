#include "beta/stream/stages.h"

#include "beta/light/light.h"
#include "beta/schedule.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "core/maths.h"
#include "core/memory.h"

/* Light doubles a chunk's bytes. So a wide row is lit a span at a time, and the row north of it is
 * written meanwhile. That leaves the stages on either side idle for longer, so a narrow row is lit
 * at once. */
enum { SPAN = 64, WIDEST_AT_ONCE = 128 };

struct row {
    struct tile **tiles;
    struct lit_chunk *chunks;
};

static struct lit_chunk add_layers(struct tile *tile)
{
    struct lit_chunk chunk = {.blocks = beta_tile_blocks(tile)};

    if (chunk.blocks) {
        chunk.light[LIGHT_OF_SKY] = beta_tile_add_bytes(tile, "skylight");
        chunk.light[LIGHT_OF_BLOCKS] = beta_tile_add_bytes(tile, "blocklight");
    }
    return chunk;
}

/* One region of a larger world has chunks in its halo that are other regions' to save. */
static void write_share(struct chunk_rows *rows, struct tile **tiles, int count)
{
    struct area share = schedule_share(beta_whole_window(rows->world), beta_window(rows->world));

    for (int i = 0; i < count; i++) {
        struct place place = beta_tile_place(tiles[i]);
        if (area_holds(share, place.x, place.z))
            chunk_rows_write_one(rows, tiles[i]);
        else
            tile_free(tiles[i]);
    }
}

static void light_row(struct lighter *lighter, struct chunk_rows *rows, struct row north,
                      struct row row)
{
    int span = rows->count > WIDEST_AT_ONCE ? SPAN : rows->count;

    for (int first = 0, end; first < rows->count; first = end) {
        end = min_int(first + span, rows->count);
        chunk_rows_flush(rows);
        for (int i = first; i < end; i++)
            row.chunks[i] = add_layers(row.tiles[i]);
        lighter_add_span(lighter, north.chunks, row.chunks, first, end);

        /* The span's last chunk has yet to meet its neighbour to the east, if it has one. */
        int written = max_int(first - 1, 0), finished = end - (end < rows->count);
        if (north.tiles)
            write_share(rows, north.tiles + written, finished - written);
    }
}

static void free_row(struct row row)
{
    mem_free(row.tiles);
    mem_free(row.chunks);
}

void light_rows(struct world *world)
{
    struct chunk_rows rows = {.world = world};
    struct row north = {0};

    beta_window(world);
    struct lighter *lighter = lighter_new(beta_dimension(world));
    for (struct row row; (row.tiles = chunk_rows_read(&rows)); north = row) {
        row.chunks = mem_alloc(rows.count, sizeof *row.chunks);
        light_row(lighter, &rows, north, row);
        free_row(north);
    }
    if (north.tiles)
        write_share(&rows, north.tiles, rows.count);
    chunk_rows_flush(&rows);
    free_row(north);
    lighter_free(lighter);
}
