/* A maze as a stream holds it: the layer "cells", the table "route", and settings. */
#ifndef MAZE_WORLD_H
#define MAZE_WORLD_H

#include "core/random.h"
#include "core/world.h"
#include "maze/drawing.h"

extern const struct layout maze_route_layout;

/* Fails, as bad usage, if a maze of this size would have too many cells. */
void maze_check_size(struct size size);

/* These fail unless the world has what they return, and it is sound. */
struct maze maze_world_maze(const struct world *world);
struct random maze_world_random(const struct world *world);
struct maze_doors maze_world_doors(const struct world *world, struct maze maze);

bool maze_world_has_doors(const struct world *world);

void maze_world_set_random(struct world *world, struct random random);
void maze_world_set_doors(struct world *world, struct maze_doors doors);

/* A copy, which outlasts the world: an export can wait for the stream's end before it writes. */
struct maze_drawing maze_world_drawing(const struct world *world, bool with_route);

#endif
