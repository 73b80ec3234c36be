#include "beta/caves/carver.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"

static const struct program program = {
    .name = "carve",
    .summary = "Dig the caves of a Beta world.",
    .example =
        "beta-world --seed 404 --until surface | carve | grid-render --view caves > caves.png",
    .family = "beta",
    .changes = "blocks",
};

static void carve(struct world *world)
{
    static uint8_t *blocks[BETA_MAX_ROW];
    struct chunk_rows rows = {.world = world};

    beta_window(world);
    struct carver *carver = carver_new(beta_seed(world), beta_dimension(world));
    for (struct tile **tiles; (tiles = chunk_rows_read(&rows));) {
        for (int i = 0; i < rows.count; i++)
            blocks[i] = beta_tile_blocks(tiles[i]);
        carver_carve_row(carver, rows.x, rows.z, rows.count, blocks);
        chunk_rows_write(&rows, tiles);
    }
    carver_free(carver);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), carve);
}
