/* Joining worlds that are each in one piece, as their layers' origins place them. */
#ifndef GRID_JOIN_MAPS_H
#define GRID_JOIN_MAPS_H

#include "core/world.h"

/* Start it as {0}. */
struct map_join {
    struct tile **parts; /* their areas are in cells from the first's corner */
    int count;
};

/* Takes over the part's layers and tables. `world` must already describe those layers. */
void join_maps_add(struct map_join *join, const struct world *world, struct world *part);

/* Fills the world's map, and frees the parts. Cells that no part has are missing, or 0. */
void join_maps_finish(struct map_join *join, struct world *world);

#endif
