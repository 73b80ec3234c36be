/* Tiles that wait to be written. Their 2D layers and tables can be used meanwhile, but the samples
 * of their 3D layers, which are most of their bytes, may be in a spool. Start it as {0}. */
#ifndef EXPR_SHELF_H
#define EXPR_SHELF_H

#include "core/spool.h"
#include "core/tile.h"

struct shelf {
    struct tile **tiles;
    int count;
    struct spool spool;
};

/* These take over the tile. The first leaves it all its samples. */
void shelf_add_whole(struct shelf *shelf, struct tile *tile);
void shelf_add(struct shelf *shelf, struct tile *tile);

/* Hands over a tile with all its samples. Take each in turn, from 0. */
struct tile *shelf_take(struct shelf *shelf, int index);

void shelf_free(struct shelf *shelf);

#endif
