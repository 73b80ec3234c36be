/* Palettes: lists of Minecraft block states, each with a weight. */
#ifndef MAZE_PALETTE_H
#define MAZE_PALETTE_H

#include <stddef.h>

enum {
    MAZE_MAX_ENTRIES = 64,
    MAZE_MAX_BLOCK_BYTES = 255,
};

struct maze_entry {
    char block[MAZE_MAX_BLOCK_BYTES + 1]; /* as written, but always with a namespace */
    double weight;
};

/* Start it as {0}. */
struct maze_palette {
    struct maze_entry entries[MAZE_MAX_ENTRIES];
    int count;
    double total; /* of the weights, added first to last */
};

/* Each returns NULL, or else what is wrong. */

/* Adds one entry: BLOCK or BLOCK@WEIGHT. */
const char *maze_palette_add(struct maze_palette *palette, const char *entry, size_t length);

/* Adds the entries of a list, in which commas outside brackets part them. It may be empty. */
const char *maze_palette_add_list(struct maze_palette *palette, const char *list);

#endif
