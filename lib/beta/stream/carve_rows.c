#include "beta/stream/stages.h"

#include "beta/caves/carver.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "core/memory.h"

void carve_rows(struct world *world)
{
    uint8_t **blocks = NULL;
    struct chunk_rows rows = {.world = world};

    beta_window(world);
    struct carver *carver = carver_new(beta_seed(world), beta_dimension(world));
    for (struct tile **tiles; (tiles = chunk_rows_read(&rows));) {
        blocks = mem_grow(blocks, rows.count, sizeof *blocks);
        for (int i = 0; i < rows.count; i++)
            blocks[i] = beta_tile_blocks(tiles[i]);
        carver_carve_row(carver, rows.x, rows.z, rows.count, blocks);
        chunk_rows_write(&rows, tiles);
    }
    chunk_rows_flush(&rows);
    carver_free(carver);
    mem_free(blocks);
}
