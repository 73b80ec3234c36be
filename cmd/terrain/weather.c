/* Lets steep ground crumble to its angle of rest. */
#include "terrain/weather/weather.h"
#include "terrain/shaping.h"

static struct weather_params params = WEATHER_DEFAULTS;
static struct shaping shaping;

static const struct option_rule options[] = {
    WEATHER_OPTIONS(params),
    MASK_OPTION(shaping.mask),
    SHAPING_MAPS_OPTION(shaping),
    OPTION_END,
};

static struct program program = {
    .name = "weather",
    .summary = "Crumble steep ground to scree, and bring out hard strata as cliffs.",
    .example = "from-asc valley.asc | weather --strata 60 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void crumble(const struct world *world, const struct heightmap *map)
{
    weather(&params, ground_random(world, "strata"), map);
}

int main(int argc, char **argv)
{
    return shaping_run(&shaping, crumble, &program, argc, argv);
}
