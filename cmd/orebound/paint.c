#include "core/stream.h"
#include "orebound/stage.h"

static struct paint_rules rules = PAINT_DEFAULTS;

static const struct option_rule options[] = {PAINT_OPTIONS(rules), OPTION_END};

static const struct program program = {
    .name = "paint",
    .summary = "Give each cell its two strongest ground looks, and a texture variant.",
    .example =
        "orebound-world --seed 42 --until rocks | paint | grid-render --view paint > paint.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height biome water road",
    .makes = "paint paint-under paint-blend paint-variant",
};

static void paint(struct world *world)
{
    stage_paint(world, &rules);
    stage_record(world, PAINT_PREFIX, options);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), paint);
}
