/* Where the terrain stages meet the stream: a world's ground and seed, checked for the kernels. */
#ifndef TERRAIN_GROUND_H
#define TERRAIN_GROUND_H

#include "core/random.h"
#include "core/world.h"
#include "terrain/heightmap.h"

struct ground {
    struct heightmap map; /* its heights are the layer's own samples */
    struct layer *layer;
};

/* The layer "height" with the setting "sea-level". Cells are 1 m unless the layer says otherwise;
 * cells in degrees are measured at the map's middle latitude. Fails on an absurd height or size. */
struct ground ground_of(struct world *world);

/* The same for another layer of metres, such as "filled", which `maker` adds. */
struct ground ground_of_layer(struct world *world, const char *name, const char *maker);

/* Notes whether the map has holes, and fails on an absurd height. If any is -0, the map is given a
 * mended copy for the caller to mem_free: its own heights may be on their way down a pipe. */
void ground_inspect(struct heightmap *map, const char *name);

/* The width and depth of any layer's cells, by the same rule. */
struct cell_metres {
    double x, z;
};

struct cell_metres ground_cell_metres(const struct layer *layer);

/* The samples of a layer that lies over the ground. Class numbers are checked against `count`. */
void *ground_samples(struct world *world, const struct ground *ground, const char *name,
                     enum type type, const char *maker);
uint8_t *ground_classes(struct world *world, const struct ground *ground, const char *name,
                        int count, const char *maker);

/* The world's seed. One that has none, such as an imported heightmap, counts as seed "0". */
const char *ground_seed(const struct world *world);

/* The random stream of this name for the world's seed. */
struct random ground_random(const struct world *world, const char *name);

#endif
