/* A maze: a grid of cells, each of which says which of its sides are open. */
#ifndef MAZE_GRID_H
#define MAZE_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "core/geometry.h"

/* In compass order, by which ties are broken. */
enum maze_side {
    MAZE_NORTH,
    MAZE_EAST,
    MAZE_SOUTH,
    MAZE_WEST,
    MAZE_SIDES,
};

#define MAZE_SIDE_LETTERS "NESW"

enum {
    MAZE_MIN_SIDE = 2,
    MAZE_MAX_SIDE = 1 << 20,
    MAZE_MAX_CELLS = 1 << 28,
    MAZE_ALL_SIDES = (1 << MAZE_SIDES) - 1,
};

/* Cell (x, z) is cells[z * width + x], with bit `side` set for each passage to a neighbour. A cell
 * with no passage lies outside the maze's shape. Doors are not passages. */
struct maze {
    int width, depth;
    uint8_t *cells;
};

struct maze_door {
    int cell;
    enum maze_side side;
};

static inline enum maze_side maze_opposite(enum maze_side side)
{
    return side ^ 2;
}

static inline int maze_step_x(enum maze_side side)
{
    return (side == MAZE_EAST) - (side == MAZE_WEST);
}

static inline int maze_step_z(enum maze_side side)
{
    return (side == MAZE_SOUTH) - (side == MAZE_NORTH);
}

/* The side that this step leaves by, or -1 if it is not one step. */
static inline int maze_side_of_step(int x, int z)
{
    for (int side = 0; side < MAZE_SIDES; side++)
        if (x == maze_step_x(side) && z == maze_step_z(side))
            return side;
    return -1;
}

/* What a step adds to a cell's index, in rows of this width. */
static inline int maze_step(int width, enum maze_side side)
{
    return maze_step_z(side) * width + maze_step_x(side);
}

static inline struct place maze_place(struct maze maze, int cell)
{
    return (struct place){cell % maze.width, cell / maze.width};
}

/* The passages of a cell; a place off the grid has none. */
static inline uint8_t maze_at(struct maze maze, int x, int z)
{
    bool on_grid = x >= 0 && x < maze.width && z >= 0 && z < maze.depth;

    return on_grid ? maze.cells[z * maze.width + x] : 0;
}

/* Whether the maze goes on beyond this side of a cell, through a passage or behind a wall. */
static inline bool maze_has_neighbour(struct maze maze, int cell, enum maze_side side)
{
    struct place at = maze_place(maze, cell);

    return maze_at(maze, at.x + maze_step_x(side), at.z + maze_step_z(side)) != 0;
}

static inline bool maze_is_dead_end(uint8_t passages)
{
    return (passages != 0) & ((uint8_t)(passages & (passages - 1)) == 0);
}

int maze_count_dead_ends(struct maze maze);

/* The first cell with a passage that its neighbour does not return, or -1 if the maze is sound.
 * Everything else in this folder takes sound mazes only. */
int maze_find_fault(struct maze maze);

#endif
