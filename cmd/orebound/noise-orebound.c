/* The first stage of an island: height, moisture and temperature from a seed. */
#include "core/seeds.h"
#include "core/stream.h"
#include "orebound/island.h"
#include "terrain/generator.h"

enum {
    MIN_SIDE = 16,
    MAX_SIDE = 16384,
};

static struct seeds seeds = {.style = SEED_LETTERS};
static struct size size = {ISLAND_SIDE_M, ISLAND_SIDE_M};
static double cell = 1;
static bool preview;
static int generator = -1;
static struct island_params params = ISLAND_DEFAULTS;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_SIZE("size", &size, MIN_SIDE, MAX_SIDE, "the map, in cells"),
    OPTION_DOUBLE("cell-size", &cell, 0.1, 100, "a cell's side, in metres"),
    OPTION_FLAG("preview", &preview, "the same island at a twelfth of the resolution"),
    ISLAND_OPTIONS(params),
    OPTION_INT("generator", &generator, 1, GENERATOR_NEWEST,
               "the set of defaults for all the stages; 1 unless given"),
    OPTION_END,
};

static const struct program program = {
    .name = "noise orebound",
    .summary = "Grow an island's height, moisture and temperature from a seed.",
    .example = "noise orebound --seed ksdyfnwt | relief | grid-render > island.png",
    .role = ROLE_SOURCE,
    .options = options,
    .makes = "height moisture temperature",
};

static void grow(struct world *world, const char *seed)
{
    int block = preview ? ISLAND_PREVIEW_CELLS : 1;
    struct layer *height =
        tile_add_layer(world->map, "height", TYPE_F32, ceil_div(size.width, block),
                       ceil_div(size.depth, block), 0);

    world_set(world, "seed", seed);
    world_set_integer(world, "generator", max_int(generator, 1));
    height->about = (struct about){
        .unit = "m",
        .cell_x = cell * size.width / height->width,
        .cell_z = cell * size.depth / height->depth,
    };

    struct heightmap map = {
        .heights = height->samples,
        .width = height->width,
        .depth = height->depth,
        .cell_x = (float)height->about.cell_x,
        .cell_z = (float)height->about.cell_z,
        .sea_level = HEIGHTMAP_NO_SEA,
    };
    float *moisture = tile_add_like(world->map, "moisture", TYPE_F32, height)->samples;
    float *temperature = tile_add_like(world->map, "temperature", TYPE_F32, height)->samples;
    island_noise(&params, seed, &map, moisture, temperature);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    for (const char *seed; (seed = seeds_next(&seeds));)
        grow(stream_new_world(stream, "orebound"), seed);
    return stream_finish(stream);
}
