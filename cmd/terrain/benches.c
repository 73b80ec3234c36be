/* Pushes each cell's difference from the local mean through an S-curve. */
#include "terrain/benches.h"
#include "terrain/shaping.h"

static struct bench_params params = BENCH_DEFAULTS;
static struct shaping shaping;

static const struct option_rule options[] = {
    BENCH_OPTIONS(params),
    MASK_OPTION(shaping.mask),
    OPTION_END,
};

static struct program program = {
    .name = "benches",
    .summary = "Give hills flat tops, steep flanks and flat feet.",
    .example = "from-asc valley.asc | benches --radius 400 --height 20 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void cut(const struct world *world, const struct heightmap *map)
{
    (void)world;
    benches_cut(&params, map);
}

int main(int argc, char **argv)
{
    return shaping_run(&shaping, cut, &program, argc, argv);
}
