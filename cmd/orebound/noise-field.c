/* Adds a field of noise, or the climate that it lacks, to a world that has ground. */
#include <string.h>

#include "core/stream.h"
#include "orebound/island.h"
#include "orebound/stage.h"

static const char *name, *seed;
static struct climate_params params = {.period = NAN, .octaves = 5, .mean = 0.5F, .spread = 0.17F};

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer to add; without it, the missing climate"),
    OPTION_TEXT("seed", &seed, "TEXT", "in place of the world's own"),
    OPTION_FLOAT("period", &params.period, 0.001, 1e9,
                 "the field's breadth in metres; a quarter of the map's"),
    OPTION_INT("octaves", &params.octaves, 1, FRACTAL_MAX_OCTAVES, "its octaves"),
    OPTION_FLOAT("mean", &params.mean, 0, 1, "its mean"),
    OPTION_FLOAT("spread", &params.spread, 0, 1, "its standard deviation"),
    OPTION_END,
};

static struct program program = {
    .name = "noise field",
    .summary = "Add a field of noise, or the missing climate, to a heightmap.",
    .example = "from-asc valley.asc | noise field --seed 7 | biomes | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height",
    .changes = "moisture temperature", /* only by adding them */
    .alters = "",
};

static void add_field(struct world *world)
{
    struct ground ground = ground_of(world);
    const char *chosen = seed ? seed : ground_seed(world);
    struct climate_params field = params;

    if (!world_find(world, "seed"))
        world_set(world, "seed", chosen);
    if (!name) {
        stage_supply_climate(world, &ground, chosen);
        return;
    }
    if (isnan(field.period))
        field.period = island_extent(&ground.map) * ISLAND_SIDE_M / 4;
    stage_add_field(world, &ground, chosen, name, &field, 1);
}

static void check_options(void)
{
    static const char *const shaping[] = {"period", "octaves", "mean", "spread"};

    for (size_t i = 0; i < sizeof shaping / sizeof *shaping; i++)
        if (!name && options_given(shaping[i]))
            fail_usage("--%s shapes one field; say which, as in --layer moisture", shaping[i]);
    if (name && !name_is_valid(name))
        fail_usage("--layer takes up to %d letters, digits, - and _, starting with a letter",
                   NAME_MAX_BYTES);
    if (name && strcmp(name, "height") == 0)
        fail_usage("--layer height would replace the ground; choose another name");
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    check_options();
    if (name) {
        program.changes = NULL;
        program.makes = program.alters = name;
    }
    return stream_each_world(stream, add_field);
}
