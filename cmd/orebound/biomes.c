/* Gives each cell one of 29 biomes. */
#include "orebound/biomes.h"
#include "core/stream.h"
#include "orebound/stage.h"

static struct biome_params params = BIOME_DEFAULTS;

static const struct option_rule options[] = {BIOME_OPTIONS(params), OPTION_END};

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

    stage_supply_climate(world, &ground, ground_seed(world));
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
