#include "beta/stream/stages.h"

#include "beta/stream/tiles.h"
#include "core/memory.h"
#include "core/parallel.h"

struct row {
    struct scout *scouts[PARALLEL_MAX_THREADS];
    struct place first; /* in chunks of the overview */
    int every;
    struct tile **tiles;
};

static void sample_chunk(void *context, int index, int worker)
{
    const struct row *row = context;
    struct area area = chunk_area((struct area){row->first.x + index, row->first.z, 1, 1});
    struct tile *tile = row->tiles[index] = tile_new(area, false);
    uint8_t *biomes = tile_add_layer(tile, "biome", TYPE_U8, CHUNK_SIDE, CHUNK_SIDE, 0)->samples;
    uint8_t *blocks = beta_tile_add_bytes(tile, "blocks");

    for (int z = 0; z < CHUNK_SIDE; z++)
        for (int x = 0; x < CHUNK_SIDE; x++) {
            struct place place = {(area.x + x) * row->every, (area.z + z) * row->every};
            biomes[chunk_map_index(x, z)] =
                (uint8_t)scout_core(row->scouts[worker], place, blocks + chunk_index(x, 0, z));
        }
}

void overview_rows(struct world *world, int64_t seed, enum dimension dimension, struct area chunks,
                   int every)
{
    struct chunk_rows rows = {.world = world, .count = chunks.width};
    struct row row = {.first = {chunks.x, chunks.z}, .every = every};

    for (int i = 0; i < parallel_threads(); i++)
        row.scouts[i] = scout_new(seed, dimension);
    for (; row.first.z < chunks.z + chunks.depth; row.first.z++) {
        row.tiles = mem_alloc(chunks.width, sizeof(struct tile *));
        parallel_for(chunks.width, sample_chunk, &row);
        chunk_rows_write(&rows, row.tiles);
        chunk_rows_flush(&rows);
    }
    for (int i = 0; i < parallel_threads(); i++)
        scout_free(row.scouts[i]);
}
