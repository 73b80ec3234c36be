/* The layer "blocks" of any world, in pieces, as values that name block states. Numbered blocks get
 * their states from the family's table; any other family's classes are states already. */
#ifndef FORMATS_BLOCK_VOLUME_H
#define FORMATS_BLOCK_VOLUME_H

#include "formats/spot.h"

struct block_volume {
    struct world *world;
    struct spot origin; /* the lowest corner */
    struct size size;
    int height;
    struct classes states;

    /* The piece in hand. Pieces come west to east in rows, north first. */
    struct area piece; /* from the north-west corner of the volume */
    uint16_t *values;  /* at (x * depth + z) * height + y, each below states.count */
    struct tile *tile; /* that it is from, if it is from one */

    bool is_numbered, is_tiled;
};

/* `table_path` is a table of states for numbered blocks, or NULL for the family's own. */
struct block_volume block_volume_open(struct world *world, const char *table_path);

/* Takes the next piece in hand; or frees the last and returns false. A missing chunk is air. */
bool block_volume_next(struct block_volume *volume);

#endif
