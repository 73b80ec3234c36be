/* The scene in square blocks of cells, for the searches that need no finer view. */
#ifndef OREBOUND_SITES_BLOCKS_H
#define OREBOUND_SITES_BLOCKS_H

#include "orebound/scene.h"

/* What a block holds in any of its cells. */
enum {
    HOLDS_SEA = 1 << 0,
    HOLDS_LAKE = 1 << 1,
    HOLDS_RIVER = 1 << 2,
    HOLDS_ROAD = 1 << 3,
    HOLDS_BLOCKED = 1 << 4,
    HOLDS_HOLE = 1 << 5,

    HOLDS_WATER = HOLDS_SEA | HOLDS_LAKE | HOLDS_RIVER,
    HOLDS_NOT_LAND = HOLDS_SEA | HOLDS_LAKE | HOLDS_HOLE,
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

/* That of each block's middle cell. The array is for the caller to mem_free. */
float *blocks_heights(const struct blocks *blocks, const struct scene *scene);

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
