#include <math.h>

#include "core/stream.h"
#include "maze/world.h"

static bool with_route;
static struct maze_page page = {.cell_mm = NAN};

static const struct option_rule options[] = {
    OPTION_FLAG("route", &with_route, "draw the solution"),
    OPTION_TEXT("title", &page.title, "TEXT", "a line to print above the maze"),
    OPTION_DOUBLE("cell-size", &page.cell_mm, 0.01, 1000,
                  "in millimetres; else the maze fits a sheet of A4 or Letter"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-svg",
    .summary = "Write a maze as an SVG drawing, for printing.",
    .example = "maze-world --seed 42 --size 30x40 | to-svg --route > solution.svg",
    .role = ROLE_REPORT,
    .options = options,
    .family = "maze",
    .reads = "cells route",
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct maze_drawing drawing = maze_world_drawing(stream_only_world(stream), with_route);

    stream_no_more_worlds(stream);
    maze_draw_svg(&drawing, page, stdout);
    maze_drawing_free(&drawing);
    return stream_finish(stream);
}
