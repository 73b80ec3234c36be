/* A site: the 2 x 2 chunks that one population works on. Nothing else exists while it runs.
 * Places are counted from the site's north-west corner. */
#ifndef BETA_POPULATE_SITE_H
#define BETA_POPULATE_SITE_H

#include "beta/block.h"
#include "beta/exact/java.h"
#include "beta/populate/chunk_state.h"

enum {
    SITE_SIDE = 2 * CHUNK_SIDE,
    SITE_INSET = CHUNK_SIDE / 2, /* features start in the middle 16 x 16 */
    SIDE_COUNT = 4,
    NEIGHBOUR_COUNT = 6,
};

struct cell {
    int x, y, z;
};

/* In the orders that the game visits them. */
static const struct cell site_sides[SIDE_COUNT] = {{-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}};
static const struct cell site_neighbours[NEIGHBOUR_COUNT] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                                             {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};

struct site {
    struct chunk_state *chunks[2][2]; /* by z and x */
    int west, north;                  /* in world blocks */
    bool is_nether;

    struct java_random random;
    struct java_random side_random; /* stands in for one that the game seeds from the clock */

    bool spring_runs; /* liquids flow and sand falls only then */
    bool is_mute;     /* no block hears of a change */
    int nesting;      /* of the effects under way */
    int effects;      /* that have been started */

    /* A bit for each side that water, and lava, is to flow to. Nested ticks overwrite them under
     * the outer ones, which shapes most streams. */
    unsigned flow_sides[2];
};

static inline struct cell cell_add(struct cell cell, struct cell step)
{
    return (struct cell){cell.x + step.x, cell.y + step.y, cell.z + step.z};
}

static inline struct cell cell_up(struct cell cell, int levels)
{
    return (struct cell){cell.x, cell.y + levels, cell.z};
}

/* Whether the cell's column is at least `inset` blocks in from every edge of the site. */
static inline bool cell_is_inset(struct cell cell, int inset)
{
    return cell.x >= inset && cell.x < SITE_SIDE - inset && cell.z >= inset &&
           cell.z < SITE_SIDE - inset;
}

static inline bool site_holds(struct cell cell)
{
    return (unsigned)(cell.x | cell.z) < SITE_SIDE && (unsigned)cell.y < CHUNK_HEIGHT;
}

/* These two take a cell that the site holds. */
static inline struct chunk_state *site_chunk(const struct site *site, struct cell cell)
{
    return site->chunks[(unsigned)cell.z / CHUNK_SIDE][(unsigned)cell.x / CHUNK_SIDE];
}

static inline int site_index(struct cell cell)
{
    return chunk_index(cell.x & (CHUNK_SIDE - 1), cell.y, cell.z & (CHUNK_SIDE - 1));
}

/* Outside the site is air. */
static inline int site_block(const struct site *site, struct cell cell)
{
    return site_holds(cell) ? site_chunk(site, cell)->blocks[site_index(cell)] : BLOCK_AIR;
}

static inline int site_data(const struct site *site, struct cell cell)
{
    return site_holds(cell) ? site_chunk(site, cell)->data[site_index(cell)] : 0;
}

static inline bool site_is_air(const struct site *site, struct cell cell)
{
    return site_block(site, cell) == BLOCK_AIR;
}

static inline bool site_is_solid(const struct site *site, struct cell cell)
{
    return block_is_solid(site_block(site, cell));
}

static inline bool site_is_air_or_leaves(const struct site *site, struct cell cell)
{
    int block = site_block(site, cell);
    return block == BLOCK_AIR || block == BLOCK_LEAVES;
}

static inline bool site_is_soil(const struct site *site, struct cell cell)
{
    int block = site_block(site, cell);
    return block == BLOCK_GRASS || block == BLOCK_DIRT;
}

/* How many of the cell's four sides hold this block. */
int site_count_sides(const struct site *site, struct cell cell, int block);
bool site_has_water_beside(const struct site *site, struct cell cell);

/* Fetches the middle of the site into the cache in one sweep, rather than a miss at a time. */
void site_prefetch(const struct site *site);

/* A height from which the whole site is air. */
int site_top(const struct site *site);

/* The working height of the cell's column, and the working sky light of the cell. */
int site_height(struct site *site, struct cell cell);
int site_sky_light(struct site *site, struct cell cell);

#endif
