/* How a maze is built in blocks. */
#ifndef MAZE_STYLE_H
#define MAZE_STYLE_H

#include <stdbool.h>

#include "maze/palette.h"

enum {
    MAZE_MAX_PATH_WIDTH = 16,
    MAZE_MAX_WALL_THICKNESS = 8,
    MAZE_MIN_WALL_HEIGHT = 2,
    MAZE_MAX_WALL_HEIGHT = 64,
    MAZE_MAX_SECTION_SIZE = 128,
    MAZE_MAX_LIGHT_SPACING = 10000,
};

/* What has a palette. The last three have one entry each, and only the inlay may have none. */
enum maze_part {
    MAZE_FLOOR,
    MAZE_WALL,
    MAZE_CEILING,
    MAZE_CAP,
    MAZE_INLAY,
    MAZE_LIGHT,
    MAZE_ENTRANCE_MARKER,
    MAZE_EXIT_MARKER,
    MAZE_PARTS,
};

enum maze_pattern {
    MAZE_RANDOM,   /* by weight */
    MAZE_SECTIONS, /* in diagonal bands; but an inlay is always by weight */
};

/* Lengths are in blocks. */
struct maze_style {
    int path_width, wall_thickness, wall_height;
    bool roof;
    const struct maze_palette *palettes; /* one for each part */
    int pattern;                         /* a maze_pattern */
    int section_size;
    double cap_chance;   /* that a wall's top block is a cap */
    double inlay_chance; /* that a block hidden in the middle of a wall is an inlay */
    int light_spacing;   /* in cells; 0 for no lights */
};

/* The blocks that so many cells span, with the walls at both ends. */
static inline int maze_span(const struct maze_style *style, int cells)
{
    return cells * (style->path_width + style->wall_thickness) + style->wall_thickness;
}

static inline int maze_height(const struct maze_style *style)
{
    return 1 + style->wall_height + style->roof;
}

#endif
