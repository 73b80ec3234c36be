/* Pushes each cell's difference from the local mean through an S-curve. */
#include "terrain/benches.h"
#include "core/stream.h"
#include "terrain/ground.h"

static struct bench_params params = BENCH_DEFAULTS;

static const struct option_rule options[] = {BENCH_OPTIONS(params), OPTION_END};

static const struct program program = {
    .name = "benches",
    .summary = "Give hills flat tops, steep flanks and flat feet.",
    .example = "from-asc valley.asc | benches --radius 400 --height 20 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void cut(struct world *world)
{
    struct ground ground = ground_of(world);

    benches_cut(&params, &ground.map);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), cut);
}
