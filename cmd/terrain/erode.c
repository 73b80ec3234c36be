/* Wears the ground with rain. */
#include "terrain/erode.h"
#include "core/stream.h"
#include "terrain/ground.h"

static struct erode_params params = ERODE_DEFAULTS;

static const struct option_rule options[] = {ERODE_OPTIONS(params), OPTION_END};

static const struct program program = {
    .name = "erode",
    .summary = "Cut gullies and fill valleys with rain.",
    .example = "from-asc valley.asc | erode --rain 1 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .changes = "height",
};

static void wear(struct world *world)
{
    struct ground ground = ground_of(world);

    erode(&params, ground_random(world, "erosion"), &ground.map);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), wear);
}
