/* Raises the land while its rivers cut it, until the two are in balance. */
#include "terrain/uplift/uplift.h"
#include "terrain/shaping.h"

static struct uplift_params params = UPLIFT_DEFAULTS;
static struct shaping shaping;

static const struct option_rule options[] = {
    UPLIFT_OPTIONS(params),
    MASK_OPTION(shaping.mask),
    OPTION_END,
};

static struct program program = {
    .name = "uplift",
    .summary = "Raise the land into branching ranges and valleys.",
    .example = "orebound-world --seed 7 --until relief | uplift | grid-render > ranges.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void lift(const struct world *world, const struct heightmap *map)
{
    uplift(&params, ground_random(world, "uplift"), map);
}

int main(int argc, char **argv)
{
    return shaping_run(&shaping, lift, &program, argc, argv);
}
