/* What the stages that reshape the ground share: --mask, and the maps of what they changed. */
#ifndef TERRAIN_SHAPING_H
#define TERRAIN_SHAPING_H

#include "terrain/ground.h"
#include "terrain/mask.h"

/* Start it as {0}. */
struct shaping {
    const char *mask;
    bool leaves_maps;
};

#define SHAPING_MAPS_OPTION(to) \
    OPTION_FLAG("maps", &(to).leaves_maps, "add the layers wear and deposit, in metres")

/* Changes the map's heights in place. */
typedef void shaper(const struct world *world, const struct heightmap *map);

/* The whole of such a stage: parses the options, and has `shape` work on the ground of each world.
 * Each cell then keeps the mask's share of its change. Returns the exit status. */
int shaping_run(const struct shaping *shaping, shaper *shape, struct program *program, int argc,
                char **argv);

#endif
