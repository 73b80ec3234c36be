/* Cuts the coast back to cliffs. */
#include "terrain/waves.h"
#include "terrain/shaping.h"

static struct wave_params params = {.retreat = 30, .wind = 270, .cliff = 68};
static struct shaping shaping;

static const struct option_rule options[] = {
    OPTION_FLOAT("retreat", &params.retreat, 0.1, 1e4,
                 "metres lost by a coast that faces the wind"),
    OPTION_FLOAT("wind", &params.wind, 0, 360, "the bearing that it blows from"),
    OPTION_FLOAT("cliff", &params.cliff, 10, 85, "the slope of the cliffs, in degrees"),
    MASK_OPTION(shaping.mask),
    OPTION_END,
};

static struct program program = {
    .name = "waves",
    .summary = "Cut the coast back to cliffs, with a shelf under the sea before them.",
    .example =
        "orebound-world --seed 7 --until erode | waves --retreat 60 | grid-render > cliffs.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void cut(const struct world *world, const struct heightmap *map)
{
    if (!heightmap_has_sea(map))
        fail("this map has no sea; give its import a --sea-level");
    waves_cut(&params, ground_random(world, "waves"), map);
}

int main(int argc, char **argv)
{
    return shaping_run(&shaping, cut, &program, argc, argv);
}
