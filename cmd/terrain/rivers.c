/* Digs a bed and banks for every river, and gives all water a surface. */
#include "terrain/streams/rivers.h"
#include "core/memory.h"
#include "core/stream.h"
#include "terrain/generator.h"
#include "terrain/ground.h"
#include "terrain/streams/edges.h"
#include "terrain/water.h"

static struct river_params params = RIVER_DEFAULTS;
static int seal = -1;

static const struct option_rule options[] = {
    RIVER_OPTIONS(params),
    OPTION_CHOICE("seal", &seal, "no|yes",
                  "bank up all water, and cut down spikes; yes in generator 2"),
    OPTION_END,
};

static const struct program program = {
    .name = "rivers",
    .summary = "Dig the rivers that flow found.",
    .example = "from-asc valley.asc | flood | flow | rivers | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "filled direction flow road",
    .changes = "height water",
    .makes = "water-level waterfalls " EDGES_SETTING,
};

static void dig(struct world *world)
{
    struct ground ground = ground_of(world);
    struct river_layers layers = {0};

    layers.filled = ground_samples(world, &ground, "filled", TYPE_F32, "flood");
    layers.water = ground_classes(world, &ground, "water", WATER_COUNT, "flood");
    layers.directions = ground_samples(world, &ground, "direction", TYPE_U8, "flow");
    layers.flow = ground_samples(world, &ground, "flow", TYPE_U32, "flow");
    if (tile_find_layer(world->map, "road"))
        layers.road = ground_samples(world, &ground, "road", TYPE_U8, NULL);
    struct layer *levels = tile_add_like(world->map, "water-level", TYPE_F32, ground.layer);
    levels->about.unit = "m";
    layers.levels = levels->samples;

    struct rivers_result dug = rivers_dig(&params, &ground.map, &layers);
    if (dug.lost_cell >= 0)
        fail("\"direction\" takes the river at cell %d,%d round a loop or off the map; run flow "
             "again",
             dug.lost_cell % ground.map.width, dug.lost_cell / ground.map.width);
    if (generator_switch(world, seal)) {
        edges_seal(&ground.map, layers.water, layers.levels, layers.road);
        world_set(world, EDGES_SETTING, "yes");
    }
    if (params.waterfalls)
        tile_add_table(world->map, "waterfalls", &waterfall_layout, dug.falls, dug.fall_count);
    mem_free(dug.falls);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), dig);
}
