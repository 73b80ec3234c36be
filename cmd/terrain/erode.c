/* Wears the ground with rain. */
#include <string.h>

#include "terrain/erode.h"
#include "terrain/shaping.h"

static struct erode_params params = ERODE_DEFAULTS;
static struct shaping shaping;

static const struct option_rule options[] = {
    ERODE_OPTIONS(params),
    MASK_OPTION(shaping.mask),
    SHAPING_MAPS_OPTION(shaping),
    OPTION_END,
};

static struct program program = {
    .name = "erode",
    .summary = "Cut gullies and fill valleys with rain.",
    .example = "from-asc valley.asc | erode --rain 1 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void wear(const struct world *world, const struct heightmap *map)
{
    const char *generator = world_find(world, "generator");

    /* Its islands never change, not even those that run off the map. */
    params.keeps_rim = world_is(world, "orebound") && generator && strcmp(generator, "1") == 0;
    erode(&params, ground_random(world, ERODE_RANDOM_NAME), map);
}

int main(int argc, char **argv)
{
    return shaping_run(&shaping, wear, &program, argc, argv);
}
