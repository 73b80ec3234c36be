#include "core/memory.h"
#include "core/stream.h"
#include "maze/solve.h"
#include "maze/world.h"

static const char *entrance_text, *exit_text;
static struct place from = {-1, -1}, to = {-1, -1};
static bool with_distance;

static const struct option_rule options[] = {
    OPTION_TEXT("entrance", &entrance_text, "DOOR",
                "north, east, south or west, or X,Z, or X,Z,SIDE; else a random door"),
    OPTION_TEXT("exit", &exit_text, "DOOR", "likewise; else the farthest from the entrance"),
    OPTION_PLACE("from", &from, 0, MAZE_MAX_SIDE, "start the route here, not at the entrance"),
    OPTION_PLACE("to", &to, 0, MAZE_MAX_SIDE, "end the route here, not at the exit"),
    OPTION_FLAG("distance", &with_distance, "add the layer of each cell's steps to the exit"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-route",
    .summary = "Give a maze its entrance and exit, and find the route between them.",
    .example = "maze-grow --seed 42 | maze-route --entrance west | maze-text --route",
    .role = ROLE_FILTER,
    .options = options,
    .family = "maze",
    .reads = "cells",
    .makes = "route distance",
};

static struct maze_door door_asked(struct maze maze, const char *option, const char *text)
{
    struct maze_door door = {.cell = MAZE_ANY_CELL};
    const char *problem = text ? maze_parse_door(maze, text, &door) : NULL;

    if (problem)
        fail_usage("--%s %s: %s", option, text, problem);
    return door;
}

static int cell_asked(struct maze maze, const char *option, struct place at)
{
    if (at.x < 0)
        return MAZE_ANY_CELL;
    if (!maze_at(maze, at.x, at.z))
        fail_usage("--%s %d,%d is not in the maze, whose grid runs from 0,0 to %d,%d", option, at.x,
                   at.z, maze.width - 1, maze.depth - 1);
    return at.z * maze.width + at.x;
}

static void add_distances(struct world *world, struct maze maze, int exit_cell)
{
    struct layer *layer =
        tile_add_layer(world->map, "distance", TYPE_U32, maze.width, maze.depth, 0);
    struct maze_search search = maze_search(maze, exit_cell, layer->samples);

    layer->about = (struct about){.unit = "steps", .has_nodata = true, .nodata = MAZE_UNREACHED};
    maze_search_free(&search);
}

static void route(struct world *world)
{
    struct maze maze = maze_world_maze(world);
    struct maze_puzzle puzzle = {0};

    if (world->window.width > 0 && (entrance_text || exit_text))
        fail("the maze is already built in blocks; choose its doors before maze-build");
    puzzle.doors.entrance = door_asked(maze, "entrance", entrance_text);
    puzzle.doors.exit = door_asked(maze, "exit", exit_text);
    puzzle.from = cell_asked(maze, "from", from);
    puzzle.to = cell_asked(maze, "to", to);
    if (!entrance_text && !exit_text && maze_world_has_doors(world))
        puzzle.doors = maze_world_doors(world, maze);
    else if (!entrance_text && !exit_text)
        puzzle.random = maze_world_random(world);

    struct maze_route found;
    const char *problem = maze_solve(maze, &puzzle, &found);
    if (problem)
        fail("%s", problem);
    maze_world_set_doors(world, puzzle.doors);
    world_set_integer(world, "route-length", found.count - 1);
    world_set_integer(world, "dead-ends", maze_count_dead_ends(maze));
    tile_add_table(world->map, "route", &maze_route_layout, found.points, (size_t)found.count);
    mem_free(found.points);
    if (with_distance)
        add_distances(world, maze, puzzle.doors.exit.cell);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), route);
}
