#include "terrain/drainage/flow.h"
#include "core/memory.h"
#include "core/stream.h"
#include "terrain/drawn.h"
#include "terrain/ground.h"
#include "terrain/water.h"

static struct flow_params params = FLOW_DEFAULTS;

static const struct option_rule options[] = {
    FLOW_OPTIONS(params),
    OPTION_END,
};

static const struct program program = {
    .name = "flow",
    .summary = "Find where rain runs, and the rivers that it gathers into.",
    .example = "from-asc valley.asc | flood | flow --river-area 1e6 | grid-render > valley.png",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "height filled springs",
    .changes = "water",
    .makes = "direction flow",
};

static void add_springs(const struct world *world, const struct heightmap *map,
                        const uint8_t *directions, uint32_t yield, uint32_t *counts)
{
    const struct table *table = tile_find_table(world->map, "springs");

    if (!table)
        return;
    struct drawn_point *springs = table_unpack(table, &drawn_point_layout);
    for (size_t i = 0; i < table->row_count; i++) {
        int x = (int)clamp_float(springs[i].x / map->cell_x, 0, (float)(map->width - 1));
        int z = (int)clamp_float(springs[i].z / map->cell_z, 0, (float)(map->depth - 1));

        upstream_add_spring(map, directions, z * map->width + x, yield, counts);
    }
    mem_free(springs);
}

static void flow(struct world *world)
{
    struct ground filled = ground_of_layer(world, "filled", "flood");
    const float *heights = ground_samples(world, &filled, "height", TYPE_F32, NULL);
    uint8_t *water = ground_classes(world, &filled, "water", WATER_COUNT, "flood");
    uint8_t *directions = tile_add_like(world->map, "direction", TYPE_U8, filled.layer)->samples;
    struct layer *counts = tile_add_like(world->map, "flow", TYPE_U32, filled.layer);
    uint32_t most_dry = flow_most_dry(&params, &filled.map);
    struct problem problem;

    if (!flow_count(&params, &filled.map, heights, water, directions, counts->samples, &problem))
        fail("%s", problem.text);
    counts->about.unit = "cells";
    add_springs(world, &filled.map, directions, most_dry, counts->samples);
    upstream_mark_rivers(&filled.map, counts->samples, most_dry, water);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    flow_settle(&params, options_given("river-area"));
    return stream_each_world(stream, flow);
}
