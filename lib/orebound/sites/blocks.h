/* The scene in square blocks of cells, for the searches that need no finer view. */
#ifndef OREBOUND_SITES_BLOCKS_H
#define OREBOUND_SITES_BLOCKS_H

#include "orebound/scene.h"

/* What a block holds in any of its cells. */
enum {
    BLOCK_SEA = 1 << 0,
    BLOCK_LAKE = 1 << 1,
    BLOCK_RIVER = 1 << 2,
    BLOCK_ROAD = 1 << 3,
    BLOCK_BLOCKED = 1 << 4,
    BLOCK_HOLE = 1 << 5,

    BLOCK_WATER = BLOCK_SEA | BLOCK_LAKE | BLOCK_RIVER,
    BLOCK_NOT_LAND = BLOCK_SEA | BLOCK_LAKE | BLOCK_HOLE,
};

/* Blocks start at the north-west corner, so those on the east and south edges may be cut short. */
struct blocks {
    uint8_t *holds; /* at z * width + x; for the caller to mem_free */
    int width, depth;
    struct size cells;    /* in one block */
    float side_x, side_z; /* metres */
};

struct blocks blocks_of(const struct scene *scene, float side);

static inline int blocks_count(const struct blocks *blocks)
{
    return blocks->width * blocks->depth;
}

struct area blocks_area(const struct blocks *blocks, const struct scene *scene, int block);
int blocks_middle_cell(const struct blocks *blocks, const struct scene *scene, int block);
struct point blocks_centre(const struct blocks *blocks, const struct scene *scene, int block);
int blocks_at(const struct blocks *blocks, const struct scene *scene, struct point point);

/* Land masses are numbered from 1; 0 is for a block with any sea, lake or hole. Blocks join by
 * their sides. */
struct masses {
    int *numbers; /* for each block */
    int *sizes;   /* in blocks, for each number */
    int count;
};

struct masses masses_of(const struct blocks *blocks);
void masses_free(struct masses *masses);

/* For each block, the metres to the nearest that holds any of `wanted`, to within a tenth; or
 * INFINITY. The array is for the caller to mem_free. */
float *blocks_distances(const struct blocks *blocks, int wanted);

#endif
