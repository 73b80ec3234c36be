/* Turns low, damp ground beside water into wetland, and rings the lakes. */
#include "orebound/shores.h"
#include "core/stream.h"
#include "orebound/biome.h"
#include "terrain/ground.h"
#include "terrain/water.h"

static struct shore_params params = SHORE_DEFAULTS;

static const struct option_rule options[] = {SHORE_OPTIONS(params), OPTION_END};

static const struct program program = {
    .name = "shores",
    .summary = "Put marsh, swamp and mangrove beside water, and a ring round each lake.",
    .example = "orebound-world --seed 1 --until flow | shores --reach 40 | grid-render > map.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height moisture temperature water",
    .changes = "biome",
};

static void change(struct world *world)
{
    struct ground ground = ground_of(world);
    struct shore_layers layers;

    layers.biomes = ground_classes(world, &ground, "biome", BIOME_COUNT, "biomes");
    layers.water = ground_classes(world, &ground, "water", WATER_COUNT, "flood");
    layers.moisture = ground_samples(world, &ground, "moisture", TYPE_F32, "noise field");
    layers.temperature = ground_samples(world, &ground, "temperature", TYPE_F32, "noise field");
    shores_change(&params, ground_random(world, "shores"), &ground.map, &layers);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), change);
}
