#include <string.h>

#include "beta/biome.h"
#include "beta/exact/seed.h"
#include "beta/stream/request.h"
#include "beta/stream/settings.h"
#include "beta/stream/tiles.h"
#include "beta/terrain/spawn.h"
#include "beta/terrain/sweep.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "core/seeds.h"

enum { GENERATOR_VERSION = 1 };

static struct seeds seeds = {.style = SEED_64_BITS};
static int dimension = DIMENSION_OVERWORLD;
static bool biomes_only;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_CHOICE("dimension", &dimension, DIMENSION_WORDS, "which of the seed's worlds"),
    OPTION_TABLE(beta_request_options),
    OPTION_FLAG("biomes", &biomes_only, "make only the biome map, and no halo"),
    OPTION_END,
};

static const struct program program = {
    .name = "noise beta",
    .summary =
        "Start a Minecraft Beta 1.7.3 world: its climate, its biomes and the noise of its land.",
    .example = "noise beta --seed 404 --size 8x8 | density | grid-render > bare.png",
    .role = ROLE_SOURCE,
    .options = options,
};

struct row {
    struct beta_request request;
    struct beta_climate *climate;
    struct sweep *sweep;
    int z;
    struct tile **tiles;
};

static void make_chunk(void *context, int index, int worker)
{
    const struct row *row = context;
    int x = row->request.extent.x + index, z = row->z;
    struct tile *tile =
        tile_new(chunk_area((struct area){x, z, 1, 1}), !area_holds(row->request.window, x, z));
    struct lattice_shape shape = lattice_shape_of(dimension);
    struct chunk_climate climate;

    (void)worker;
    row->tiles[index] = tile;
    beta_climate_at(row->climate, x, z, &climate);
    memcpy(tile_add_layer(tile, "biome", TYPE_U8, CHUNK_SIDE, CHUNK_SIDE, 0)->samples,
           climate.biome, sizeof climate.biome);
    if (biomes_only)
        return;
    if (dimension == DIMENSION_OVERWORLD)
        memcpy(tile_add_layer(tile, "temperature", TYPE_F64, CHUNK_SIDE, CHUNK_SIDE, 0)->samples,
               climate.temperature, sizeof climate.temperature);
    sweep_lattice(
        row->sweep, index, &climate,
        tile_add_layer(tile, "lattice", TYPE_F64, shape.side, shape.side, shape.height)->samples);
}

static void describe(struct world *world, const char *seed_text, struct place spawn,
                     const struct beta_request *request)
{
    struct text place = {0};

    world_set_integer(world, "generator", GENERATOR_VERSION);
    world_set_integer(world, "seed", beta_seed_of_text(seed_text));
    world_set(world, "seed-text", seed_text);
    beta_set_dimension(world, dimension);
    text_format(&place, "%d,%d,%d", spawn.x, SPAWN_Y, spawn.z);
    world_set(world, "spawn", place.bytes);
    text_free(&place);
    if (request->is_region)
        beta_set_whole_window(world, request->whole);
    world->window = chunk_area(request->window);
    world_describe(world, "biome", &(struct about){.classes = beta_biome_classes});
}

static void grow(struct stream *stream, const char *seed_text)
{
    static struct world_stacks stacks;
    static struct landscape landscape;
    int64_t seed = beta_seed_of_text(seed_text);

    world_stacks_draw(&stacks, seed);
    landscape_start(&landscape, &stacks, dimension);
    struct place spawn = spawn_find(seed, &stacks);
    struct row row = {.request = beta_request_for(spawn)};
    struct area extent = row.request.extent;
    struct chunk_rows rows = {.world = stream_new_world(stream, "beta"), .count = extent.width};

    describe(rows.world, seed_text, spawn, &row.request);
    row.climate = beta_climate_new(seed, dimension);
    row.sweep = sweep_new(&landscape, extent.x, extent.width);
    for (row.z = extent.z; row.z < extent.z + extent.depth; row.z++) {
        row.tiles = mem_alloc(extent.width, sizeof(struct tile *));
        if (!biomes_only)
            sweep_read_row(row.sweep, row.z);
        parallel_for(extent.width, make_chunk, &row);
        chunk_rows_write(&rows, row.tiles);
    }
    sweep_free(row.sweep);
    mem_free(row.climate);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    beta_request_check(!biomes_only);
    for (const char *seed; (seed = seeds_next(&seeds));)
        grow(stream, seed);
    return stream_finish(stream);
}
