#include "maze/braid.h"

#include "maze/dice.h"

/* Only the tip of a shape that is one cell wide has no wall to open. */
static void open_a_wall(struct maze maze, int cell, struct random *random)
{
    enum maze_side sides[MAZE_SIDES] = {MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST};

    for (int last = MAZE_SIDES - 1; last > 0; last--) {
        int other = maze_below(random, last + 1);
        enum maze_side held = sides[last];
        sides[last] = sides[other];
        sides[other] = held;
    }
    for (int i = 0; i < MAZE_SIDES; i++) {
        enum maze_side side = sides[i];
        if (maze.cells[cell] >> side & 1 || !maze_has_neighbour(maze, cell, side))
            continue;
        maze.cells[cell] |= (uint8_t)(1 << side);
        maze.cells[cell + maze_step(maze.width, side)] |= (uint8_t)(1 << maze_opposite(side));
        return;
    }
}

void maze_braid(struct maze maze, double chance, struct random *random)
{
    for (int cell = 0; cell < maze.width * maze.depth; cell++)
        if (maze_is_dead_end(maze.cells[cell]) && maze_unit(random) < chance)
            open_a_wall(maze, cell, random);
}
