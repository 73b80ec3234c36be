/* The lattice: the few points of a chunk at which its density is worked out from noise. Rock is
 * where density is above zero. */
#ifndef BETA_TERRAIN_LATTICE_H
#define BETA_TERRAIN_LATTICE_H

#include "beta/noise/perlin.h"
#include "beta/terrain/climate.h"

enum {
    LATTICE_MAX_SIDE = 5,
    LATTICE_MAX_POINTS = 5 * 5 * 17,
};

/* In points. Those on a chunk's east and south borders stand where its neighbours' first do. */
struct lattice_shape {
    int side, height;
};

static inline struct lattice_shape lattice_shape_of(enum dimension dimension)
{
    return dimension == DIMENSION_SKY ? (struct lattice_shape){3, 33}
                                      : (struct lattice_shape){5, 17};
}

/* In blocks, from one column to the next. */
static inline int lattice_spacing(enum dimension dimension)
{
    return CHUNK_SIDE / (lattice_shape_of(dimension).side - 1);
}

static inline int lattice_index(struct lattice_shape shape, int x, int y, int z)
{
    return (x * shape.side + z) * shape.height + y;
}

struct landscape {
    enum dimension dimension;
    const struct world_stacks *stacks;
    struct perlin_field a, b, selector;
};

/* The noise of one upright line of points, which is the same for every chunk that has it. */
struct lattice_column {
    double land[PERLIN_MAX_LEVELS]; /* the top level needs none */
    double lift, stretch;           /* 0 but in the Overworld */
};

void landscape_start(struct landscape *landscape, const struct world_stacks *stacks,
                     enum dimension dimension);

/* A bit for each level that the blocks from `low` to `high` depend on. */
static inline uint64_t lattice_levels_for(struct lattice_shape shape, int low, int high)
{
    int cell_height = CHUNK_HEIGHT / (shape.height - 1);

    return (UINT64_C(4) << high / cell_height) - (UINT64_C(1) << low / cell_height);
}

/* Reads `count` columns eastward from (x, z), which count columns from the world's origin. Only the
 * levels with a bit in `wanted` come out right. */
void landscape_read(const struct landscape *landscape, int x, int z, int count, uint64_t wanted,
                    struct lattice_column *columns);

/* Along either axis of a chunk, the block whose climate a lattice column takes. It is not where the
 * column stands, so neighbours disagree a little on their border. */
static inline int lattice_climate_block(int point)
{
    return 3 * point + 1;
}

/* A column's densities. `humidity` is rainfall times temperature, and matters only if the column
 * has some stretch. */
void lattice_weigh_column(enum dimension dimension, const struct lattice_column *column,
                          double humidity, double *density);

#endif
