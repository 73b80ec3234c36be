/* The growing tree. Each round works on one active cell, the youngest or a random one: it is joined
 * to an unvisited neighbour, which becomes active, or else it retires. */
#ifndef MAZE_GROW_H
#define MAZE_GROW_H

#include <math.h>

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

/* What a user asks for. A bias that is NaN follows from the complexity. */
struct maze_growth {
    double complexity;
    struct maze_biases biases;
};

/* clang-format off */
#define MAZE_GROWTH_DEFAULTS {MAZE_USUAL_COMPLEXITY, {NAN, NAN, 0.5}}
#define MAZE_GROWTH_OPTIONS(to)                                                               \
    OPTION_DOUBLE("complexity", &(to).complexity, 0, 1, "more makes long, winding branches"), \
    OPTION_DOUBLE("branching", &(to).biases.branching, 0, 1,                                  \
                  "the chance of going on from a random cell; else 0.65 x (1 - complexity)"), \
    OPTION_DOUBLE("turn-bias", &(to).biases.turn, 0, 1,                                       \
                  "for turning, against going straight; else 0.2 + 0.7 x complexity"),        \
    OPTION_DOUBLE("horizontal-bias", &(to).biases.horizontal, 0, 1,                           \
                  "for east and west, against north and south")
/* clang-format on */

static inline void maze_growth_settle(struct maze_growth *growth)
{
    struct maze_biases usual = maze_biases_of(growth->complexity);

    if (isnan(growth->biases.branching))
        growth->biases.branching = usual.branching;
    if (isnan(growth->biases.turn))
        growth->biases.turn = usual.turn;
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
