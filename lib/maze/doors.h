/* Doors: openings in the outer wall. */
#ifndef MAZE_DOORS_H
#define MAZE_DOORS_H

#include "maze/grid.h"

struct maze_doors {
    struct maze_door entrance, exit;
};

/* The doors from which one can walk straight off the grid: north and then south for each column,
 * and west and then east for each row. The caller is to mem_free them. */
struct maze_door *maze_list_doors(struct maze maze, int *count);

/* Whether the cell is in the maze and that side of it faces the outside, or a hole in the shape. */
bool maze_door_fits(struct maze maze, struct maze_door door);

/* A side by its letter or its word, in any letter case; or -1. */
int maze_side_named(const char *name);

/* Reads "SIDE" (the middle of that side), "X,Z" or "X,Z,SIDE". Returns NULL, or what is wrong. */
const char *maze_parse_door(struct maze maze, const char *text, struct maze_door *door);

/* The open sides of a cell, its doors among them. `doors` may be NULL. */
static inline uint8_t maze_openings(struct maze maze, const struct maze_doors *doors, int x, int z)
{
    unsigned sides = maze_at(maze, x, z);

    if (sides && doors) {
        int cell = z * maze.width + x;
        sides |= (unsigned)(cell == doors->entrance.cell) << doors->entrance.side;
        sides |= (unsigned)(cell == doors->exit.cell) << doors->exit.side;
    }
    return (uint8_t)sides;
}

/* Whether a wall stands on this side of a place, which may lie off the grid. */
static inline bool maze_has_wall(struct maze maze, const struct maze_doors *doors, int x, int z,
                                 enum maze_side side)
{
    unsigned here = maze_openings(maze, doors, x, z);
    unsigned there = maze_openings(maze, doors, x + maze_step_x(side), z + maze_step_z(side));

    return (here || there) && !(here >> side & 1) && !(there >> maze_opposite(side) & 1);
}

#endif
