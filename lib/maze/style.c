#include "maze/style.h"

static const char *read_list(enum maze_part part, const char *list, struct maze_palette *palette)
{
    const char *problem = maze_palette_add_list(palette, list ? list : "");

    if (problem)
        return problem;
    if (palette->count == 0 && part != MAZE_INLAY)
        return "name at least one block";
    if (palette->count > 1 && part >= MAZE_LIGHT)
        return "name only one block";
    return NULL;
}

const char *maze_style_read_lists(struct maze_style *style,
                                  struct maze_palette palettes[MAZE_PARTS], int *bad_part)
{
    for (int part = 0; part < MAZE_PARTS; part++) {
        const char *problem = read_list(part, style->lists[part], &palettes[part]);
        if (problem) {
            *bad_part = part;
            return problem;
        }
    }
    style->palettes = palettes;
    return NULL;
}
