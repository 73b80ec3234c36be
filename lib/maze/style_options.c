#include "maze/style_options.h"

static struct maze_style style = {
    .path_width = 3,
    .wall_thickness = 1,
    .wall_height = 4,
    .pattern = MAZE_RANDOM,
    .section_size = 8,
    .cap_chance = 0.25,
    .light_spacing = 4,
};

static const char *lists[MAZE_PARTS] = {
    [MAZE_FLOOR] = "polished_andesite@6,stone_bricks@3,cracked_stone_bricks",
    [MAZE_WALL] = "stone_bricks@7,mossy_stone_bricks@2,cracked_stone_bricks",
    [MAZE_CEILING] = "stone_bricks",
    [MAZE_CAP] = "polished_tuff@3,chiseled_tuff",
    [MAZE_LIGHT] = "sea_lantern",
    [MAZE_ENTRANCE_MARKER] = "emerald_block",
    [MAZE_EXIT_MARKER] = "gold_block",
};

/* The palettes come first, in the order of their parts. */
const struct option_rule maze_style_options[] = {
    OPTION_TEXT("floor", &lists[MAZE_FLOOR], "BLOCKS", "entries of BLOCK[@WEIGHT], with commas"),
    OPTION_TEXT("wall", &lists[MAZE_WALL], "BLOCKS", "for the walls"),
    OPTION_TEXT("ceiling", &lists[MAZE_CEILING], "BLOCKS", "for the roof"),
    OPTION_TEXT("cap", &lists[MAZE_CAP], "BLOCKS", "for some of the walls' top blocks"),
    OPTION_TEXT("inlay", &lists[MAZE_INLAY], "BLOCKS", "to hide inside the walls"),
    OPTION_TEXT("light", &lists[MAZE_LIGHT], "BLOCK", "set in the floor"),
    OPTION_TEXT("entrance-marker", &lists[MAZE_ENTRANCE_MARKER], "BLOCK", "the entrance's floor"),
    OPTION_TEXT("exit-marker", &lists[MAZE_EXIT_MARKER], "BLOCK", "the exit's floor"),
    OPTION_INT("path-width", &style.path_width, 1, MAZE_MAX_PATH_WIDTH, "in blocks"),
    OPTION_INT("wall-thickness", &style.wall_thickness, 1, MAZE_MAX_WALL_THICKNESS, "in blocks"),
    OPTION_INT("wall-height", &style.wall_height, MAZE_MIN_WALL_HEIGHT, MAZE_MAX_WALL_HEIGHT,
               "in blocks"),
    OPTION_FLAG("roof", &style.roof, "cover the maze"),
    OPTION_CHOICE("pattern", &style.pattern, "random|sections",
                  "pick blocks by weight, or in diagonal bands"),
    OPTION_INT("section-size", &style.section_size, 1, MAZE_MAX_SECTION_SIZE,
               "the width of those bands, in blocks"),
    OPTION_DOUBLE("cap-chance", &style.cap_chance, 0, 1, "that a wall's top block is a cap"),
    OPTION_DOUBLE("inlay-chance", &style.inlay_chance, 0, 1,
                  "that a hidden block halfway up a wall is an inlay"),
    OPTION_INT("light-spacing", &style.light_spacing, 0, MAZE_MAX_LIGHT_SPACING,
               "in cells; 0 for no lights"),
    OPTION_END,
};

const struct maze_style *maze_style_asked(void)
{
    static struct maze_palette palettes[MAZE_PARTS];

    style.palettes = palettes;
    for (int part = 0; part < MAZE_PARTS; part++) {
        struct maze_palette *palette = &palettes[part];
        const char *problem = maze_palette_add_list(palette, lists[part] ? lists[part] : "");
        if (!problem && palette->count == 0 && part != MAZE_INLAY)
            problem = "name at least one block";
        if (!problem && palette->count > 1 && part >= MAZE_LIGHT)
            problem = "name only one block";
        if (problem)
            fail_usage("--%s \"%.80s\": %s", maze_style_options[part].name, lists[part], problem);
    }
    return &style;
}
