#include "core/number.h"
#include "core/stream.h"
#include "terrain/drainage/fill.h"
#include "terrain/drainage/lakes.h"
#include "terrain/ground.h"
#include "terrain/water.h"

static float lake_depth = LAKES_USUAL_DEPTH_M;
static float sea_level = NAN;

static const struct option_rule options[] = {
    LAKES_DEPTH_OPTION(lake_depth),
    OPTION_FLOAT("sea-level", &sea_level, -HEIGHTMAP_MAX_HEIGHT_M, HEIGHTMAP_MAX_HEIGHT_M,
                 "metres; gives the world a sea, or moves it"),
    OPTION_END,
};

static const struct program program = {
    .name = "flood",
    .summary = "Fill every hollow to its spill level, and find the lakes.",
    .example = "from-asc valley.asc | flood | flow | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height",
    .makes = "filled water",
};

static void flood(struct world *world)
{
    if (!isnan(sea_level))
        world_set(world, "sea-level", format_float(sea_level).text);
    struct ground ground = ground_of(world);
    struct layer *filled = tile_add_like(world->map, "filled", TYPE_F32, ground.layer);
    struct layer *water = tile_add_like(world->map, "water", TYPE_U8, ground.layer);

    fill_hollows(&ground.map, filled->samples);
    lakes_mark(&ground.map, filled->samples, lake_depth, water->samples);
    filled->about = ground.layer->about;
    water->about.classes = (struct classes)CLASSES(water_names);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), flood);
}
