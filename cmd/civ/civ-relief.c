#include "civ/relief.h"
#include "civ/world.h"
#include "core/stream.h"
#include "terrain/ground.h"

enum { MAX_CELLS = 1 << 27 };

static struct civ_relief relief = {.cells = 24};

static const struct option_rule options[] = {
    OPTION_INT("cells", &relief.cells, 1, 96, "along each side of a square"),
    OPTION_END,
};

static const struct program program = {
    .name = "civ-relief",
    .summary = "Turn a Civ map into a detailed heightmap, with its climate.",
    .example = "civ-world --seed 1991 | civ-relief | erode | biomes | grid-render > continent.png",
    .role = ROLE_FILTER,
    .options = options,
    .family = "civ",
    .drops = "terrain ids values overlays continents oceans",
    .drops_quietly = "continents oceans",
    .makes = "height temperature moisture",
};

static void raise_ground(struct world *world)
{
    struct civ_map map = civ_world_map(world);
    int width = map.width * relief.cells, depth = map.depth * relief.cells;
    double cell_m = CIV_SQUARE_METRES / relief.cells;

    if ((int64_t)width * depth > MAX_CELLS)
        fail("%dx%d is more than %d cells; lower --cells", width, depth, MAX_CELLS);

    struct layer *height = tile_add_layer(world->map, "height", TYPE_F32, width, depth, 0);
    height->about = (struct about){.unit = "m", .cell_x = cell_m, .cell_z = cell_m};
    relief.height = height->samples;
    relief.temperature = tile_add_like(world->map, "temperature", TYPE_F32, height)->samples;
    relief.moisture = tile_add_like(world->map, "moisture", TYPE_F32, height)->samples;
    civ_raise_relief(map, ground_random(world, "civ-relief"), relief);
    world_set(world, "family", "heightmap");
    world_set(world, "sea-level", "0");
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), raise_ground);
}
