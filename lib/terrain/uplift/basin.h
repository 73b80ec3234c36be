/* The streams of one copy of the map, and how a finer copy takes them over. */
#ifndef TERRAIN_UPLIFT_BASIN_H
#define TERRAIN_UPLIFT_BASIN_H

#include "terrain/uplift/climb.h"

struct basin {
    struct field rates; /* of uplift; 0 at an outlet */
    struct climb climb;
    struct random random;
};

/* For a map without a sea: makes outlets of the lowest places on the edge. Ranges run off the rest.
 */
void basin_open_outlets(struct basin *basin);

/* Draws the coarse copy's streams into the areas of one twice as fine, each through a cell picked
 * by chance, so that they wind a little more at every scale. */
void basin_inherit_streams(struct basin *fine, const struct basin *coarse);
void basin_inherit_outlets(struct basin *fine, const struct basin *coarse);

#endif
