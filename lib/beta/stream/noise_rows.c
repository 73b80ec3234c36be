#include "beta/stream/stages.h"

#include <string.h>

#include "beta/stream/tiles.h"
#include "beta/terrain/sweep.h"
#include "core/memory.h"
#include "core/parallel.h"

struct row {
    const struct beta_request *request;
    enum dimension dimension;
    const struct beta_climate *climate;
    struct sweep *sweep; /* NULL for biomes only */
    int z;
    struct tile **tiles;
};

static void add_map(struct tile *tile, const char *name, enum type type, const void *samples)
{
    struct layer *layer = tile_add_layer(tile, name, type, CHUNK_SIDE, CHUNK_SIDE, 0);

    memcpy(layer->samples, samples, layer_bytes(layer));
}

static void make_chunk(void *context, int index, int worker)
{
    const struct row *row = context;
    int x = row->request->extent.x + index, z = row->z;
    struct tile *tile =
        tile_new(chunk_area((struct area){x, z, 1, 1}), !area_holds(row->request->window, x, z));
    struct lattice_shape shape = lattice_shape_of(row->dimension);
    struct chunk_climate climate;

    (void)worker;
    row->tiles[index] = tile;
    beta_climate_at(row->climate, x, z, &climate);
    add_map(tile, "biome", TYPE_U8, climate.biome);
    if (!row->sweep)
        return;
    if (row->dimension == DIMENSION_OVERWORLD)
        add_map(tile, "temperature", TYPE_F64, climate.temperature);
    sweep_lattice(
        row->sweep, index, &climate,
        tile_add_layer(tile, "lattice", TYPE_F64, shape.side, shape.side, shape.height)->samples);
}

void noise_rows(struct world *world, struct scout *scout, const struct beta_request *request,
                bool biomes_only)
{
    struct area extent = request->extent;
    struct chunk_rows rows = {.world = world, .count = extent.width};
    struct row row = {request, .dimension = scout->dimension, .climate = scout_climate(scout)};

    if (!biomes_only)
        row.sweep = sweep_new(scout_landscape(scout), extent.x, extent.width);
    for (row.z = extent.z; row.z < extent.z + extent.depth; row.z++) {
        row.tiles = mem_alloc(extent.width, sizeof(struct tile *));
        if (row.sweep)
            sweep_read_row(row.sweep, row.z);
        parallel_for(extent.width, make_chunk, &row);
        chunk_rows_write(&rows, row.tiles);
        chunk_rows_flush(&rows);
    }
    if (row.sweep)
        sweep_free(row.sweep);
}
