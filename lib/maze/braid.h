/* Braiding: loops made by opening dead ends. */
#ifndef MAZE_BRAID_H
#define MAZE_BRAID_H

#include "core/random.h"
#include "maze/grid.h"

/* Gives each dead end this chance of a second passage. Even a chance of 0 uses up draws. */
void maze_braid(struct maze maze, double chance, struct random *random);

#endif
