#include "civ/classify.h"
#include "civ/world.h"
#include "core/number.h"
#include "core/stream.h"
#include "terrain/ground.h"
#include "terrain/water.h"

enum { MAX_SIDE = 2048 };

static struct size size = {CIV_GAME_WIDTH, CIV_GAME_DEPTH};
static struct civ_classing classing = {0.07F, 0.12F, 0.07F, CIV_USUAL_KNOB, CIV_USUAL_KNOB, {0}};
static float sea_level = NAN;
static int asked_seed = -1;

static const struct option_rule options[] = {
    OPTION_SIZE("size", &size, CIV_MIN_SIDE, MAX_SIDE, "in squares"),
    OPTION_FLOAT("sea-level", &sea_level, -HEIGHTMAP_MAX_HEIGHT_M, HEIGHTMAP_MAX_HEIGHT_M,
                 "metres; else the world's own, or 0"),
    OPTION_FLOAT("mountains", &classing.mountains, 0, 1, "the share of the land that is mountains"),
    OPTION_FLOAT("hills", &classing.hills, 0, 1, "the share that is hills"),
    OPTION_FLOAT("rivers", &classing.rivers, 0, 1, "the share that is rivers"),
    OPTION_LEVEL("temperature", &classing.temperature, "cool|temperate|warm",
                 "where there are no biomes"),
    OPTION_LEVEL("climate", &classing.climate, "arid|normal|wet", "likewise"),
    OPTION_INT("seed", &asked_seed, 0, CIV_MAX_SEED,
               "places the specials and huts; else one follows from the world's"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-classify",
    .summary = "Make a Civ map of a heightmap or an island.",
    .example = "from-asc country.asc | civ-classify | to-freeciv > country.sav",
    .role = ROLE_FILTER,
    .options = options,
    .drops = "*",
    .makes = "terrain",
};

static struct civ_ground read_ground(struct world *world)
{
    struct ground heights = ground_of(world);
    struct civ_ground ground = {.map = heights.map};
    const struct layer *biome = tile_find_layer(world->map, "biome");

    if (!isnan(sea_level) || !heightmap_has_sea(&ground.map))
        ground.map.sea_level = isnan(sea_level) ? 0 : sea_level;
    if (tile_find_layer(world->map, "water"))
        ground.water = ground_classes(world, &heights, "water", WATER_COUNT, NULL);
    if (biome) {
        ground.biomes = ground_samples(world, &heights, "biome", TYPE_U8, NULL);
        ground.biome_names = biome->about.classes;
    }
    return ground;
}

static void classify(struct world *world)
{
    struct civ_ground ground = read_ground(world);
    struct random chance = ground_random(world, "civ-classify");
    int seed = asked_seed;

    if (seed < 0 && !parse_int(ground_seed(world), 0, CIV_MAX_SEED, &seed))
        seed = (int)random_below(&chance, CIV_MAX_SEED + 1);
    world_set_integer(world, "seed", seed);
    world_set(world, "family", "civ");
    classing.random = ground_random(world, "civ-classify:cover");
    civ_classify(&ground, &classing, civ_world_add_map(world, size));
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), classify);
}
