#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "maze/braid.h"
#include "maze/grow.h"
#include "maze/solve.h"
#include "maze/world.h"
#include "worldpipe/kernel.h"

_Static_assert(WP_EAST == 1 << MAZE_EAST && WP_WEST == 1 << MAZE_WEST,
               "the public numbers are ours");

struct request {
    int64_t seed;
    struct size size;
    const struct wp_knob *knobs;
    uint8_t *cells;
    struct wp_door *doors;
};

static struct wp_door public_door(struct maze maze, struct maze_door door)
{
    struct place place = maze_place(maze, door.cell);

    return (struct wp_door){place.x, place.z, 1 << door.side};
}

static void choose_doors(struct maze maze, struct random random, struct wp_door doors[2])
{
    const struct maze_door any = {.cell = MAZE_ANY_CELL};
    struct maze_puzzle puzzle = {{any, any}, MAZE_ANY_CELL, MAZE_ANY_CELL, random};
    struct maze_route route;
    const char *problem = maze_solve(maze, &puzzle, &route);

    if (problem)
        fail("%s", problem);
    mem_free(route.points);
    doors[0] = public_door(maze, puzzle.doors.entrance);
    doors[1] = public_door(maze, puzzle.doors.exit);
}

static void grow(const void *context)
{
    const struct request *request = context;
    struct size size = request->size;
    struct maze_growth growth = MAZE_GROWTH_DEFAULTS;
    double braid_chance = NAN;
    const struct option_rule knobs[] = {
        MAZE_GROWTH_OPTIONS(growth),
        OPTION_DOUBLE("braid-chance", &braid_chance, 0, 1, NULL),
        OPTION_END,
    };

    kernel_check_size(size.width, size.depth, MAZE_MIN_SIDE, MAZE_MAX_SIDE);
    maze_check_size(size);
    kernel_need(request->cells, "cells");
    kernel_take_knobs(knobs, request->knobs);
    maze_growth_settle(&growth);

    struct random random = {(uint64_t)request->seed};
    struct maze maze = maze_grow(size, NULL, growth.biases, &random);
    if (!isnan(braid_chance))
        maze_braid(maze, braid_chance, &random);
    if (request->doors)
        choose_doors(maze, random, request->doors);
    memcpy(request->cells, maze.cells, (size_t)size.width * size.depth);
    mem_free(maze.cells);
}

bool wp_maze(int64_t seed, struct wp_size size, const struct wp_knob *knobs, uint8_t *cells,
             struct wp_door doors[2], struct wp_error *error)
{
    return kernel_run(grow, &(struct request){seed, {size.width, size.depth}, knobs, cells, doors},
                      error);
}
