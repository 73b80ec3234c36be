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
    const char *lists[MAZE_PARTS];       /* each part's palette as text, or NULL */
    const struct maze_palette *palettes; /* the same, as maze_style_read_lists leaves them */
    int pattern;                         /* a maze_pattern */
    int section_size;
    double cap_chance;   /* that a wall's top block is a cap */
    double inlay_chance; /* that a block hidden in the middle of a wall is an inlay */
    int light_spacing;   /* in cells; 0 for no lights */
};

/* The defaults are those of the plugin's default preset. The palettes' options come first, in the
 * order of their parts. */
/* clang-format off */
#define MAZE_STYLE_DEFAULTS {                                                       \
    .path_width = 3, .wall_thickness = 1, .wall_height = 4, .pattern = MAZE_RANDOM, \
    .section_size = 8, .cap_chance = 0.25, .light_spacing = 4,                      \
    .lists = {                                                                      \
        [MAZE_FLOOR] = "polished_andesite@6,stone_bricks@3,cracked_stone_bricks",   \
        [MAZE_WALL] = "stone_bricks@7,mossy_stone_bricks@2,cracked_stone_bricks",   \
        [MAZE_CEILING] = "stone_bricks",                                            \
        [MAZE_CAP] = "polished_tuff@3,chiseled_tuff",                               \
        [MAZE_LIGHT] = "sea_lantern",                                               \
        [MAZE_ENTRANCE_MARKER] = "emerald_block",                                   \
        [MAZE_EXIT_MARKER] = "gold_block",                                          \
    },                                                                              \
}
#define MAZE_STYLE_OPTIONS(to)                                                                   \
    OPTION_TEXT("floor", &(to).lists[MAZE_FLOOR], "BLOCKS",                                      \
                "entries of BLOCK[@WEIGHT], with commas"),                                       \
    OPTION_TEXT("wall", &(to).lists[MAZE_WALL], "BLOCKS", "for the walls"),                      \
    OPTION_TEXT("ceiling", &(to).lists[MAZE_CEILING], "BLOCKS", "for the roof"),                 \
    OPTION_TEXT("cap", &(to).lists[MAZE_CAP], "BLOCKS", "for some of the walls' top blocks"),    \
    OPTION_TEXT("inlay", &(to).lists[MAZE_INLAY], "BLOCKS", "to hide inside the walls"),         \
    OPTION_TEXT("light", &(to).lists[MAZE_LIGHT], "BLOCK", "set in the floor"),                  \
    OPTION_TEXT("entrance-marker", &(to).lists[MAZE_ENTRANCE_MARKER], "BLOCK",                   \
                "the entrance's floor"),                                                         \
    OPTION_TEXT("exit-marker", &(to).lists[MAZE_EXIT_MARKER], "BLOCK", "the exit's floor"),      \
    OPTION_INT("path-width", &(to).path_width, 1, MAZE_MAX_PATH_WIDTH, "in blocks"),             \
    OPTION_INT("wall-thickness", &(to).wall_thickness, 1, MAZE_MAX_WALL_THICKNESS, "in blocks"), \
    OPTION_INT("wall-height", &(to).wall_height, MAZE_MIN_WALL_HEIGHT, MAZE_MAX_WALL_HEIGHT,     \
               "in blocks"),                                                                     \
    OPTION_FLAG("roof", &(to).roof, "cover the maze"),                                           \
    OPTION_CHOICE("pattern", &(to).pattern, "random|sections",                                   \
                  "pick blocks by weight, or in diagonal bands"),                                \
    OPTION_INT("section-size", &(to).section_size, 1, MAZE_MAX_SECTION_SIZE,                     \
               "the width of those bands, in blocks"),                                           \
    OPTION_DOUBLE("cap-chance", &(to).cap_chance, 0, 1, "that a wall's top block is a cap"),     \
    OPTION_DOUBLE("inlay-chance", &(to).inlay_chance, 0, 1,                                      \
                  "that a hidden block halfway up a wall is an inlay"),                          \
    OPTION_INT("light-spacing", &(to).light_spacing, 0, MAZE_MAX_LIGHT_SPACING,                  \
               "in cells; 0 for no lights")
/* clang-format on */

/* Reads the style's lists into `palettes`, which start as {0}, and gives them to the style. Returns
 * NULL, or else what is wrong with the list of `bad_part`. */
const char *maze_style_read_lists(struct maze_style *style,
                                  struct maze_palette palettes[MAZE_PARTS], int *bad_part);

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
