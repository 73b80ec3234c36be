/* The first stage of an island: height, moisture and temperature from a seed. */
#include "core/seeds.h"
#include "core/stream.h"
#include "orebound/island.h"

enum {
    MIN_SIDE = 16,
    MAX_SIDE = 16384,
};

static struct seeds seeds = {.style = SEED_LETTERS};
static struct size size = {ISLAND_SIDE_M, ISLAND_SIDE_M};
static double cell = 1;
static bool preview;
static struct island_params params = ISLAND_DEFAULTS;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_SIZE("size", &size, MIN_SIDE, MAX_SIDE, "the map, in cells"),
    OPTION_DOUBLE("cell-size", &cell, 0.1, 100, "a cell's side, in metres"),
    OPTION_FLAG("preview", &preview, "the same island at a twelfth of the resolution"),
    OPTION_FLOAT("scale", &params.scale, 0.005, 100,
                 "multiplies every length below; 1, or less on a map under 2112 m"),
    OPTION_INT("octaves", &params.octaves, 1, FRACTAL_MAX_OCTAVES, "of the hills and ridges"),
    OPTION_FLOAT("warp", &params.warp, 0, 1000, "how far the height is pushed sideways, in metres"),
    OPTION_FLOAT("warp-period", &params.warp_period, 10, 1e5, "the breadth of that push"),
    OPTION_FLOAT("hill-height", &params.hill_height, 0, 1000, "of the lowland's swell, in metres"),
    OPTION_FLOAT("hill-period", &params.hill_period, 10, 1e5, "its breadth"),
    OPTION_FLOAT("ranges", &params.ranges, 0, 1, "the share of the map under ranges"),
    OPTION_FLOAT("centring", &params.centring, 0, 10, "how strongly they keep to the middle"),
    OPTION_FLOAT("range-height", &params.range_height, 0, 1000, "of their bulk, in metres"),
    OPTION_FLOAT("range-period", &params.range_period, 10, 1e5, "their breadth"),
    OPTION_FLOAT("ridge-height", &params.ridge_height, 0, 1000, "of the ridges on them, in metres"),
    OPTION_FLOAT("ridge-period", &params.ridge_period, 10, 1e5, "their breadth"),
    OPTION_FLOAT("plain-ridges", &params.plain_ridges, 0, 1, "their share on dry plains"),
    OPTION_FLOAT("forest-ridges", &params.forest_ridges, 0, 1, "their share in forest"),
    OPTION_FLOAT("snow-smoothing", &params.snow_smoothing, 0, 1, "the detail lost under snow"),
    OPTION_FLOAT("moisture", &params.moisture.mean, 0, 1, "its mean"),
    OPTION_FLOAT("moisture-spread", &params.moisture.spread, 0, 1, "its standard deviation"),
    OPTION_FLOAT("moisture-period", &params.moisture.period, 10, 1e5, "its breadth, in metres"),
    OPTION_INT("moisture-octaves", &params.moisture.octaves, 1, FRACTAL_MAX_OCTAVES, "its octaves"),
    OPTION_FLOAT("temperature", &params.temperature.mean, 0, 1, "its mean at sea level"),
    OPTION_FLOAT("temperature-spread", &params.temperature.spread, 0, 1, "its standard deviation"),
    OPTION_FLOAT("temperature-period", &params.temperature.period, 10, 1e5,
                 "its breadth, in metres"),
    OPTION_INT("temperature-octaves", &params.temperature.octaves, 1, FRACTAL_MAX_OCTAVES,
               "its octaves"),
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
    world_set_integer(world, "generator", ISLAND_GENERATOR);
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
