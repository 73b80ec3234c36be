#include <stdlib.h>

#include "core/maths.h"
#include "core/stream.h"
#include "formats/spot.h"
#include "maze/blocks.h"
#include "maze/world.h"

enum {
    BAND_BLOCKS = 1 << 21, /* unless one row has more */
    WORLD_BORDER = 30000000,
};

static struct maze_style style = MAZE_STYLE_DEFAULTS;
static const char *origin_text = "0,0,0";
static struct spot origin;

static const struct option_rule options[] = {
    MAZE_STYLE_OPTIONS(style),
    OPTION_TEXT("origin", &origin_text, "X,Y,Z", "the lowest north-west block"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-build",
    .summary = "Build a maze in Minecraft blocks, as Maze Engine does.",
    .example = "maze-grow --seed 42 | maze-route | maze-build --roof | to-schem > maze.schem",
    .role = ROLE_FILTER,
    .options = options,
    .family = "maze",
    .reads = "cells",
    .makes = "blocks",
};

static struct maze_palette palettes[MAZE_PARTS];
static struct maze_states states;

static void record_bounds(struct world *world)
{
    struct text bounds = {0};

    text_format(&bounds, "%d,%d,%d..%d,%d,%d", origin.x, origin.y, origin.z,
                origin.x + world->window.width - 1, origin.y + maze_height(&style) - 1,
                origin.z + world->window.depth - 1);
    spot_to_setting(world, "origin", origin);
    world_set(world, "bounds", bounds.bytes);
    text_free(&bounds);
}

static void build(struct world *world)
{
    /* A copy, since the world's own cells go with the first tile. */
    struct maze_drawing plan = maze_world_drawing(world, false);
    struct maze_build job = {plan.maze, maze_world_doors(world, plan.maze), 0, &style, &states};
    int width = maze_span(&style, plan.maze.width), depth = maze_span(&style, plan.maze.depth);
    int height = maze_height(&style);

    job.seed = (uint64_t)world_integer(world, "seed", INT64_MIN, INT64_MAX, "maze-grow");
    if (width > LAYER_MAX_SIDE)
        fail("the build would be %d blocks wide, and the limit is %d; ask for a narrower maze, or "
             "stop at maze-route",
             width, LAYER_MAX_SIDE);
    world->window = (struct area){origin.x, origin.z, width, depth};
    record_bounds(world);
    world_describe(world, "blocks", &(struct about){.classes = {states.names, states.count}});

    enum type type = states.count > UINT8_MAX + 1 ? TYPE_U16 : TYPE_U8;
    for (int north = 0, rows; north < depth; north += rows) {
        rows = clamp_int(BAND_BLOCKS / (width * height), 1, depth - north);
        struct tile *tile = tile_new((struct area){origin.x, origin.z + north, width, rows}, false);
        maze_build_band(&job, north, tile_add_layer(tile, "blocks", type, width, rows, height));
        world_write_tile(world, tile);
    }
    maze_drawing_free(&plan);
}

static void read_palettes(void)
{
    int part;
    const char *problem = maze_style_read_lists(&style, palettes, &part);

    if (problem)
        fail_usage("--%s \"%.80s\": %s", options[part].name, style.lists[part], problem);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (!spot_parse(origin_text, &origin) || abs(origin.x) > WORLD_BORDER ||
        abs(origin.y) > WORLD_BORDER || abs(origin.z) > WORLD_BORDER)
        fail_usage("--origin takes X,Y,Z, within %d blocks of 0,0,0, not \"%s\"", WORLD_BORDER,
                   origin_text);
    read_palettes();
    maze_number_states(&style, &states);
    return stream_each_world(stream, build);
}
