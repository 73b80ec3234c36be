#include <string.h>

#include "beta/populate/populator.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "core/memory.h"
#include "core/parallel.h"

static const struct program program = {
    .name = "populate",
    .summary = "Add lakes, dungeons, ores, trees, plants, springs and snow to a Beta world.",
    .example = "beta-world --seed 404 --until carve | populate | to-tsv dungeons",
    .family = "beta",
    .reads = "biome",
    .changes = "blocks data populated dungeons chests",
    .drops = "temperature",
};

struct row {
    struct tile **tiles;
    struct chunk_state *chunks;
    enum dimension dimension;
    const struct beta_climate *climate;
};

/* A chunk from a save has these layers already. */
static uint8_t *find_or_add(struct tile *tile, const char *name, int side, int height)
{
    if (tile_find_layer(tile, name))
        return tile_volume(tile, name, TYPE_U8, side, side, height, NULL)->samples;
    return tile_add_layer(tile, name, TYPE_U8, side, side, height)->samples;
}

static void *take_rows(struct tile *tile, const char *name, const struct layout *layout,
                       size_t *count)
{
    const struct table *table = tile_find_table(tile, name);
    void *rows = table ? table_unpack(table, layout) : NULL;

    *count = table ? table->row_count : 0;
    tile_remove(tile, name);
    return rows;
}

static void open_chunk(void *context, int index, int worker)
{
    const struct row *row = context;
    struct tile *tile = row->tiles[index];
    struct chunk_state *chunk = &row->chunks[index];
    struct chunk_climate climate;

    (void)worker;
    chunk->blocks = beta_tile_blocks(tile);
    if (!chunk->blocks)
        return;
    beta_tile_climate(tile, row->climate, &climate);
    memcpy(chunk->temperature, climate.temperature, sizeof climate.temperature);
    chunk->biome = climate.biome[0];
    chunk->data = find_or_add(tile, "data", CHUNK_SIDE, CHUNK_HEIGHT);
    chunk->is_populated = *find_or_add(tile, "populated", 1, 0);
    chunk->dungeons = take_rows(tile, "dungeons", &dungeon_layout, &chunk->dungeon_count);
    chunk->chests = take_rows(tile, "chests", &chest_layout, &chunk->chest_count);
    chunk_state_start(chunk, row->dimension);
}

static void write_row(const struct chunk_rows *rows, struct row *row)
{
    if (!row->tiles)
        return;
    for (int i = 0; i < rows->count; i++) {
        struct tile *tile = row->tiles[i];
        struct chunk_state *chunk = &row->chunks[i];
        if (chunk->blocks)
            *find_or_add(tile, "populated", 1, 0) = chunk->is_populated;
        if (chunk->dungeon_count)
            tile_add_table(tile, "dungeons", &dungeon_layout, chunk->dungeons,
                           chunk->dungeon_count);
        if (chunk->chest_count)
            tile_add_table(tile, "chests", &chest_layout, chunk->chests, chunk->chest_count);
        chunk_state_free(chunk);
    }
    chunk_rows_write(rows, row->tiles);
    mem_free(row->chunks);
    row->tiles = NULL;
}

static void run_row(const struct populator *populator, const struct chunk_rows *rows, int z,
                    const struct row *north, const struct row *south)
{
    if (north->tiles && south->tiles)
        populator_run_row(populator, rows->x, z, rows->count,
                          (struct chunk_state *[]){north->chunks, south->chunks});
}

/* An odd row's populations wait for those of the even row south of it, which need the next. */
static void populate(struct world *world)
{
    enum dimension dimension = beta_dimension(world);
    struct populator *populator =
        populator_new(beta_seed(world), dimension, beta_whole_window(world));
    struct beta_climate *climate = beta_climate_new(beta_seed(world), dimension);
    struct chunk_rows rows = {.world = world};
    struct row odd = {0}, even = {0}, next = {.dimension = dimension, .climate = climate};

    tile_add_table(world->map, "dungeons", &dungeon_layout, NULL, 0);
    tile_add_table(world->map, "chests", &chest_layout, NULL, 0);
    while ((next.tiles = chunk_rows_read(&rows))) {
        next.chunks = mem_alloc(rows.count, sizeof *next.chunks);
        parallel_for(rows.count, open_chunk, &next);
        if (rows.z % 2 == 0) {
            even = next;
            continue;
        }
        run_row(populator, &rows, rows.z - 1, &even, &next);
        run_row(populator, &rows, rows.z - 2, &odd, &even);
        write_row(&rows, &odd);
        write_row(&rows, &even);
        odd = next;
    }
    run_row(populator, &rows, rows.z - 1, &odd, &even);
    write_row(&rows, &odd);
    write_row(&rows, &even);
    mem_free(climate);
    mem_free(populator);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), populate);
}
