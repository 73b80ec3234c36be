#include "core/stream.h"
#include "maze/world.h"

static bool with_route;

static const struct option_rule options[] = {
    OPTION_FLAG("route", &with_route, "mark the route with dots"),
    OPTION_END,
};

static const struct program program = {
    .name = "maze-text",
    .summary = "Show a maze as text: # is a wall, A the entrance and B the exit.",
    .example = "maze-world --seed 42 --size 30x10 | maze-text --route",
    .role = ROLE_REPORT,
    .options = options,
    .family = "maze",
    .reads = "cells route",
};

static void show(struct world *world)
{
    struct maze_drawing drawing = maze_world_drawing(world, with_route);

    if (world->number > 0)
        putchar('\n');
    maze_draw_text(&drawing, stdout);
    maze_drawing_free(&drawing);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), show);
}
