/* A maze in blocks. Each block follows from its position, so any part can be built alone. */
#ifndef MAZE_BLOCKS_H
#define MAZE_BLOCKS_H

#include "core/layer.h"
#include "maze/doors.h"
#include "maze/style.h"

enum {
    MAZE_AIR = 0,
    MAZE_MAX_STATES = 1 + MAZE_PARTS * MAZE_MAX_ENTRIES,
};

/* The distinct blocks of a style, numbered. The names belong to the style. */
struct maze_states {
    const char *names[MAZE_MAX_STATES];
    int count;
    uint16_t of_entry[MAZE_PARTS][MAZE_MAX_ENTRIES];
};

void maze_number_states(const struct maze_style *style, struct maze_states *states);

struct maze_build {
    struct maze maze;
    struct maze_doors doors;
    uint64_t seed;
    const struct maze_style *style;
    const struct maze_states *states;
};

/* Builds the rows from `north` on, counted from the maze's own corner, in a 3D layer of u8 or u16
 * that is as wide and as high as the build and starts as air. */
void maze_build_band(const struct maze_build *build, int north, struct layer *band);

#endif
