/* A list of the layers and tables in a world, gathered over all its parts. */
#ifndef GRID_INVENTORY_H
#define GRID_INVENTORY_H

#include <stdint.h>

#include "core/world.h"

struct item {
    struct layer layer;  /* as first met, without its samples; only its name if this is a table */
    struct table *table; /* the columns of a table, or NULL */
    size_t rows;
    bool is_tiled;       /* its shape is that of each tile's part, and not of the whole */
    uint32_t crc, adler; /* of the samples or rows, in the order of the stream */
};

struct inventory {
    struct item *items; /* in order of first appearance */
    int count;
    long tiles, halo_tiles;
};

/* Reads the rest of the world. Halo tiles are counted, and otherwise left out. */
struct inventory inventory_take(struct world *world, bool with_checksums);
void inventory_free(struct inventory *inventory);

/* Adds to the checksums the names of a layer's classes, or of a table's columns and their classes.
 */
void item_sum_names(struct item *item);

/* Adds "f32 80x50" or "12 rows". A tiled layer that fills its tiles has the size of the window. */
void item_add_shape(struct text *text, const struct item *item);

#endif
