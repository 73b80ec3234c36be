#include "core/stream.h"
#include "maze/braid.h"
#include "maze/grow.h"
#include "maze/world.h"

static double chance = MAZE_USUAL_BRAID_CHANCE;

static const struct option_rule options[] = {
    OPTION_DOUBLE("braid-chance", &chance, 0, 1, "that a dead end is opened"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-braid",
    .summary = "Open a maze's dead ends into loops.",
    .example = "maze-grow --seed 42 | maze-braid --braid-chance 1 | maze-text",
    .role = ROLE_FILTER,
    .options = options,
    .family = "maze",
    .changes = "cells",
};

static void braid(struct world *world)
{
    struct random random = maze_world_random(world);

    if (maze_world_has_doors(world))
        fail("the maze already has its doors and route; run maze-braid before maze-route");
    maze_braid(maze_world_maze(world), chance, &random);
    maze_world_set_random(world, random);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), braid);
}
