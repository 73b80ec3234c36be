#include "core/memory.h"
#include "core/number.h"
#include "core/seeds.h"
#include "core/stream.h"
#include "maze/grow.h"
#include "maze/shape.h"
#include "maze/world.h"

enum { GENERATOR_VERSION = 1 };

static struct seeds seeds = {.style = SEED_64_BITS};
static struct size size = {21, 21};
static struct maze_growth growth = MAZE_GROWTH_DEFAULTS;
static const char *mask_path;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_SIZE("size", &size, MAZE_MIN_SIDE, MAZE_MAX_SIDE, "in cells"),
    MAZE_GROWTH_OPTIONS(growth),
    OPTION_PATH("mask", &mask_path, "STREAM",
                "fill only the shape of this stream's layer \"mask\"; - is standard input"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-grow",
    .summary = "Grow a perfect maze, as Maze Engine does.",
    .example = "maze-grow --seed 42 --size 30x10 | maze-text",
    .role = ROLE_SOURCE,
    .options = options,
    .makes = "cells",
};

/* Also sets the size. */
static uint8_t *read_shape(void)
{
    struct stream *input = stream_open(mask_path, false);
    const struct layer *mask =
        tile_layer(stream_only_world(input)->map, "mask", TYPE_U8, "maze-mask");

    if (options_given("size") && (size.width != mask->width || size.depth != mask->depth))
        fail_usage("the mask is %dx%d; give --size to maze-mask instead", mask->width, mask->depth);
    size = (struct size){mask->width, mask->depth};
    maze_check_size(size);

    uint8_t *shape = mem_copy(mask->samples, layer_cells(mask), 1);
    stream_no_more_worlds(input);
    stream_finish(input);

    struct maze_parts parts = maze_keep_largest_part(size, shape);
    if (parts.kept_cells < 2)
        fail("the mask has no two cells side by side; give maze-mask a larger --size or another "
             "--inside");
    if (parts.count > 1)
        notice(
            "the mask is in %d parts; the maze fills the largest, and leaves out %d of %d cells; "
            "--bridge would join them",
            parts.count, parts.lost_cells, parts.kept_cells + parts.lost_cells);
    return shape;
}

static void grow(struct world *world, int64_t seed, const uint8_t *shape)
{
    struct random random = {(uint64_t)seed};
    struct maze maze = maze_grow(size, shape, growth.biases, &random);
    struct layer cells = {"cells", TYPE_U8, maze.width, maze.depth, .samples = maze.cells};

    tile_adopt_layer(world->map, &cells);
    world_set_integer(world, "generator", GENERATOR_VERSION);
    world_set_integer(world, "seed", seed);
    if (shape)
        world_set(world, "shaped", "yes");
    maze_world_set_random(world, random);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    uint8_t *shape = mask_path ? read_shape() : NULL;

    maze_check_size(size);
    maze_growth_settle(&growth);
    for (const char *text; (text = seeds_next(&seeds));) {
        int64_t seed;
        if (!parse_integer(text, INT64_MIN, INT64_MAX, &seed))
            fail_usage("a seed is a whole number that fits in 64 bits with its sign, not \"%s\"",
                       text);
        grow(stream_new_world(stream, "maze"), seed, shape);
    }
    mem_free(shape);
    return stream_finish(stream);
}
