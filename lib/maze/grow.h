/* The growing tree. Each round works on one active cell, the youngest or a random one: it is joined
 * to an unvisited neighbour, which becomes active, or else it retires. */
#ifndef MAZE_GROW_H
#define MAZE_GROW_H

#include "core/random.h"
#include "maze/grid.h"

#define MAZE_USUAL_COMPLEXITY 0.7
#define MAZE_USUAL_BRAID_CHANCE 0.3

enum {
    MAZE_NO_HEADING = MAZE_SIDES /* the first cell's, for which every side is a turn */
};

/* Each is from 0 to 1. */
struct maze_biases {
    double branching;  /* the chance of working on a random cell */
    double turn;       /* for turning, against going straight on */
    double horizontal; /* for east and west, against north and south */
};

static inline struct maze_biases maze_biases_of(double complexity)
{
    return (struct maze_biases){0.65 * (1 - complexity), 0.2 + 0.7 * complexity, 0.5};
}

/* The weight of leaving a cell by `side`, if it was entered on `heading`. It is never 0. */
static inline double maze_side_weight(struct maze_biases biases, int heading, enum maze_side side)
{
    const double least_share = 0.02;
    double turn = (int)side == heading ? 1 - biases.turn : biases.turn;
    double axis = maze_step_x(side) ? biases.horizontal : 1 - biases.horizontal;

    return (least_share + turn) * (least_share + axis);
}

/* A perfect maze, whose cells are the caller's to mem_free. `shape` is NULL for the whole grid, or
 * has a byte for each cell, not 0 inside; it must be in one piece, of two cells or more. */
struct maze maze_grow(struct size size, const uint8_t *shape, struct maze_biases biases,
                      struct random *random);

/* The same, as the rules state it, and in quadratic time. */
struct maze maze_grow_plain(struct size size, const uint8_t *shape, struct maze_biases biases,
                            struct random *random);

/* Draws the cell from which to grow. */
int maze_first_cell(struct size size, const uint8_t *shape, struct random *random);

#endif
