/* Valleys, cut by streams in step with their slope and the root of the land that they drain. */
#ifndef TERRAIN_STREAMS_VALLEYS_H
#define TERRAIN_STREAMS_VALLEYS_H

#include "terrain/streams/catchment.h"

struct valley_params {
    float depth;      /* metres: the most that is cut away */
    float shelves;    /* the share of the map in which a hard stratum holds up the high ground */
    float lake_depth; /* metres: a basin this deep is left alone, and so is its sill */
};

/* Lowers the heights of `map`, which has no holes. Returns how much of any change each cell should
 * take if its lakes are to last: from 0 in a lake to 1 well away from any. */
struct field valleys_cut(const struct valley_params *params, struct random random,
                         const struct heightmap *map);

#endif
