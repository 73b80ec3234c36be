/* The surface pass: soil and beaches on any rock that lies under air, and bedrock. */
#ifndef BETA_TERRAIN_SURFACE_H
#define BETA_TERRAIN_SURFACE_H

#include "beta/chunk.h"
#include "beta/noise/perlin.h"
#include "beta/terrain/rolls.h"

/* Ground whose top is in this range may be a beach. */
enum { SHORE_BOTTOM = 60, SHORE_TOP = 65 };

/* Threads may share it. */
struct surface {
    enum dimension dimension;
    const struct world_stacks *stacks;
    struct perlin_line sand_line, soil_line;
    struct leaps leaps;
};

/* By block z and x. */
struct surface_noise {
    double sand[CHUNK_SIDE][CHUNK_SIDE], soil[CHUNK_SIDE][CHUNK_SIDE];
};

void surface_start(struct surface *surface, const struct world_stacks *stacks,
                   enum dimension dimension);

/* What can be told of one column without the chunk's generator, whose draws for it depend on all
 * the columns before. */
struct surface_outlook {
    bool is_sandy, may_be_sandy, may_be_gravelly;
    bool has_soil, may_have_soil;
};

/* x and z are in blocks. */
struct surface_outlook surface_outlook_at(const struct surface *surface, int x, int z);

/* In all of these, x and z are in chunks. */
void surface_read_noise(const struct surface *surface, int x, int z, struct surface_noise *noise);
void surface_lay(const struct surface *surface, int x, int z, const uint8_t *biomes,
                 uint8_t *blocks);

/* The chunk's generator as the Nether's pass leaves it, which depends on no block and no seed. */
struct java_random surface_nether_leftover(const struct leaps *leaps, int x, int z);

#endif
