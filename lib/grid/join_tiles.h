/* Joining windows of one world in tiles. Together they must fill a rectangle. A halo tile is kept
 * if it lies outside that, and comes from the window that it was nearest to. */
#ifndef GRID_JOIN_TILES_H
#define GRID_JOIN_TILES_H

#include "core/stream.h"

/* A tile that waits for its turn. */
struct join_candidate {
    struct tile *tile;
    int distance;   /* from its own window, in cells */
    size_t arrival; /* of its window */
    struct world *part;
};

/* Start it as {0}. The windows are either all held or all followed. */
struct tile_join {
    struct join_candidate *heap; /* the next to be written is first */
    size_t count, arrivals;
    bool follows;
};

/* Reads all of the part's tiles now. */
void join_tiles_hold(struct tile_join *join, struct world *world, struct world *part);

/* Reads them as they are needed, and then finishes the part's stream. */
void join_tiles_follow(struct tile_join *join, struct world *world, struct world *part);

/* Writes the world's tiles. */
void join_tiles_finish(struct tile_join *join, struct world *world);

#endif
