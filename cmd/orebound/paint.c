#include "core/stream.h"
#include "orebound/knobs.h"
#include "orebound/stage.h"

static const struct program program = {
    .name = "paint",
    .summary = "Give each cell its two strongest ground looks, and a texture variant.",
    .example =
        "orebound-world --seed 42 --until rocks | paint | grid-render --view paint > paint.png",
    .role = ROLE_FILTER,
    .options = paint_options,
    .reads = "height biome water road",
    .makes = "paint paint-under paint-blend paint-variant",
};

static void paint(struct world *world)
{
    stage_paint(world);
    stage_record(world, PAINT_PREFIX, paint_options);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), paint);
}
