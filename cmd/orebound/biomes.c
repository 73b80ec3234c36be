/* Gives each cell one of 29 biomes. */
#include "orebound/biomes.h"
#include "core/stream.h"

static struct biome_params params = BIOME_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_FLOAT("deep", &params.deep, 0, 1e4, "the depth at which deep ocean starts, in metres"),
    OPTION_FLOAT("frozen", &params.frozen, -1, 2, "the temperature below which the sea freezes"),
    OPTION_FLOAT("reef", &params.reef, -1, 2, "the temperature above which reefs grow"),
    OPTION_FLOAT("beach", &params.beach, 0, 1e3, "the top of the beach, in metres above the sea"),
    OPTION_FLOAT("cliff", &params.cliff, 1, 89, "the slope at which cliffs start, in degrees"),
    OPTION_FLOAT("mountain-line", &params.mountain_line, -1e5, 1e5,
                 "the height of rock and alpine meadow; 52% of the way to the summit"),
    OPTION_FLOAT("snow-line", &params.snow_line, -1e5, 1e5,
                 "the height of snow and glacier; 70% of the way to the summit"),
    OPTION_FLOAT("fraying", &params.fraying, 0, 3, "how far edges stray from contour lines"),
    OPTION_END,
};

static const struct program program = {
    .name = "biomes",
    .summary = "Give each cell a biome, by its height, slope and climate.",
    .example =
        "orebound-world --seed 1 --until erode | biomes | grid-render --view biome > map.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height",
    .changes = "moisture temperature", /* only by adding them */
    .makes = "biome",
};

static void assign(struct world *world)
{
    struct ground ground = ground_of(world);

    climate_supply(world, &ground, ground_seed(world));
    const float *moisture = ground_samples(world, &ground, "moisture", TYPE_F32, NULL);
    const float *temperature = ground_samples(world, &ground, "temperature", TYPE_F32, NULL);
    struct layer *biome = tile_add_like(world->map, "biome", TYPE_U8, ground.layer);

    biome->about.classes = (struct classes)CLASSES(biome_names);
    biomes_assign(&params, ground_random(world, "biomes"), &ground.map, moisture, temperature,
                  biome->samples);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), assign);
}
