#include "core/memory.h"
#include "core/stream.h"
#include "terrain/drainage/descent.h"
#include "terrain/drainage/flats.h"
#include "terrain/drainage/upstream.h"
#include "terrain/drawn.h"
#include "terrain/ground.h"
#include "terrain/water.h"

/* On coarse cells the default area alone would make a river of every gully. */
#define DEFAULT_RIVER_CELLS 150

static int descent = DESCENT_LOWEST;
static double river_area = 27500;
static int river_cells = -1;

static const struct option_rule options[] = {
    OPTION_CHOICE("descent", &descent, DESCENT_WORDS, "the neighbour that a cell drains to"),
    OPTION_DOUBLE("river-area", &river_area, 0, 1e15,
                  "square metres; a cell that drains more is river"),
    OPTION_INT("river-cells", &river_cells, 0, LAYER_MAX_CELLS,
               "and more cells than this; 150 unless --river-area is given"),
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

    descent_point(&filled.map, descent, directions);
    int pit = flats_drain(&filled.map, heights, water, directions);
    if (pit >= 0)
        fail("\"filled\" has a pit at cell %d,%d; run flood just before flow",
             pit % filled.map.width, pit / filled.map.width);
    upstream_count(&filled.map, directions, counts->samples);
    counts->about.unit = "cells";

    double most_dry = river_area / ((double)filled.map.cell_x * filled.map.cell_z);
    most_dry = fmin(fmax(most_dry, river_cells), UINT32_MAX);
    add_springs(world, &filled.map, directions, (uint32_t)most_dry, counts->samples);
    upstream_mark_rivers(&filled.map, counts->samples, (uint32_t)most_dry, water);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (river_cells < 0)
        river_cells = options_given("river-area") ? 0 : DEFAULT_RIVER_CELLS;
    return stream_each_world(stream, flow);
}
