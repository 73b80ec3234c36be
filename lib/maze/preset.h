/* Maze Engine's preset files, read into the options of our stages. */
#ifndef MAZE_PRESET_H
#define MAZE_PRESET_H

#include <stdbool.h>

#include "core/text.h"

enum { MAZE_PRESET_MAX_BYTES = 256 << 10 };

/* Start it as {0}. */
struct maze_preset {
    struct text options; /* lines of "STAGE --OPTION" or "STAGE --OPTION VALUE", unquoted */
    struct text problem; /* "KEY: what is wrong" */
    long problem_line;   /* from 1 */
};

/* Returns false, with the problem, unless the bytes are a valid preset. A `complexity` that is not
 * NaN replaces the preset's, and discards its "advanced" section as the plugin's command does. */
bool maze_preset_read(struct maze_preset *preset, const void *bytes, size_t size,
                      double complexity);

void maze_preset_free(struct maze_preset *preset);

#endif
