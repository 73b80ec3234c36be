/* The outline of an island. */
#ifndef OREBOUND_COAST_H
#define OREBOUND_COAST_H

#include "core/random.h"
#include "orebound/guide.h"

struct coast_params {
    float land;     /* its share of the map */
    float bays;     /* how far the coast strays from a round one */
    float bay_size; /* the period of its noise, as a share of the map's side */

    const struct guide *guide; /* takes the place of `land`; or NULL */
    float shore; /* with a guide: the share of the side over which land and sea level off */
};

/* A field, 2^halvings times as coarse as the map, whose zero line is the coast and which is about 1
 * in the middle of the island. `range` is that of the map's heights, and is not empty. */
struct field coast_find_inland(const struct coast_params *params, struct random random,
                               const struct heightmap *map, struct extremes range, int halvings);

#endif
