#include "maze/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { STATE_DIGITS = 16 };

static const struct column route_columns[] = {
    COLUMN(struct maze_waypoint, cell),
    COLUMN(struct maze_waypoint, x),
    COLUMN(struct maze_waypoint, z),
};
const struct layout maze_route_layout = LAYOUT(struct maze_waypoint, route_columns);

void maze_check_size(struct size size)
{
    if ((int64_t)size.width * size.depth > MAZE_MAX_CELLS)
        fail_usage("%dx%d is more than %d cells; ask for a smaller size", size.width, size.depth,
                   MAZE_MAX_CELLS);
}

struct maze maze_world_maze(const struct world *world)
{
    const struct layer *layer = tile_layer(world->map, "cells", TYPE_U8, "maze-grow");
    struct maze maze = {layer->width, layer->depth, layer->samples};
    int fault = maze_find_fault(maze);

    if (fault >= 0)
        fail("the maze is broken at cell %d,%d: every passage must be open from both ends, and "
             "stay on the grid",
             fault % maze.width, fault / maze.width);
    return maze;
}

struct random maze_world_random(const struct world *world)
{
    const char *text = world_get(world, "random-state", "maze-grow");

    if (strlen(text) != STATE_DIGITS || strspn(text, "0123456789abcdef") != STATE_DIGITS)
        fail("the setting \"random-state\" must be 16 hexadecimal digits, not \"%s\"", text);
    return (struct random){strtoull(text, NULL, 16)};
}

void maze_world_set_random(struct world *world, struct random random)
{
    char text[STATE_DIGITS + 1];

    snprintf(text, sizeof text, "%016" PRIx64, random.state);
    world_set(world, "random-state", text);
}

bool maze_world_has_doors(const struct world *world)
{
    return world_find(world, "entrance") != NULL;
}

static struct maze_door get_door(const struct world *world, struct maze maze, const char *key,
                                 const char *side_key)
{
    int cell = (int)world_integer(world, key, 0, maze.width * maze.depth - 1, "maze-route");
    const char *name = world_get(world, side_key, "maze-route");
    int side = maze_side_named(name);

    if (side < 0 || !maze_door_fits(maze, (struct maze_door){cell, side}))
        fail("the %s, side \"%s\" of cell %d, is not in an outer wall of this maze", key, name,
             cell);
    return (struct maze_door){cell, side};
}

struct maze_doors maze_world_doors(const struct world *world, struct maze maze)
{
    struct maze_doors doors;

    doors.entrance = get_door(world, maze, "entrance", "entrance-side");
    doors.exit = get_door(world, maze, "exit", "exit-side");
    return doors;
}

static void set_door(struct world *world, struct maze_door door, const char *key,
                     const char *side_key)
{
    world_set_integer(world, key, door.cell);
    world_set(world, side_key, (char[]){MAZE_SIDE_LETTERS[door.side], '\0'});
}

void maze_world_set_doors(struct world *world, struct maze_doors doors)
{
    set_door(world, doors.entrance, "entrance", "entrance-side");
    set_door(world, doors.exit, "exit", "exit-side");
}

static bool are_joined(struct maze maze, struct maze_waypoint from, struct maze_waypoint to)
{
    int side = maze_side_of_step(to.x - from.x, to.z - from.z);

    return side >= 0 && maze.cells[from.cell] >> side & 1;
}

static struct maze_route get_route(const struct world *world, struct maze maze)
{
    const struct table *table = tile_table(world->map, "route", "maze-route");
    struct maze_route route = {table_unpack(table, &maze_route_layout), (int)table->row_count};

    for (int i = 0; i < route.count; i++) {
        struct maze_waypoint point = route.points[i];
        if (!maze_at(maze, point.x, point.z) || point.cell != point.z * maze.width + point.x ||
            (i > 0 && !are_joined(maze, route.points[i - 1], point)))
            fail("the route leaves the passages at step %d; run maze-route again", i);
    }
    return route;
}

struct maze_drawing maze_world_drawing(const struct world *world, bool with_route)
{
    struct maze maze = maze_world_maze(world);
    struct maze_drawing drawing = {.maze = maze};

    drawing.maze.cells = mem_copy(maze.cells, (size_t)maze.width, (size_t)maze.depth);
    if (maze_world_has_doors(world)) {
        struct maze_doors doors = maze_world_doors(world, maze);
        drawing.doors = mem_copy(&doors, 1, sizeof doors);
    }
    if (with_route)
        drawing.route = get_route(world, maze);
    return drawing;
}
