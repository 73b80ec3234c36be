/* The choice of a maze's doors, and the route through it. */
#ifndef MAZE_SOLVE_H
#define MAZE_SOLVE_H

#include "core/random.h"
#include "maze/doors.h"
#include "maze/search.h"

enum { MAZE_ANY_CELL = -1 };

/* Any cell here may be MAZE_ANY_CELL. Such a door is the farthest from the other one; if both are,
 * the entrance is drawn first. Such an end of the route is at its door. */
struct maze_puzzle {
    struct maze_doors doors;
    int from, to;
    struct random random;
};

/* Settles the puzzle's doors and finds its route. Returns NULL, or else what is wrong. */
const char *maze_solve(struct maze maze, struct maze_puzzle *puzzle, struct maze_route *route);

#endif
