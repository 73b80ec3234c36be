/* Sizes and places on a grid. x runs east and z south. */
#ifndef CORE_GEOMETRY_H
#define CORE_GEOMETRY_H

#include <stdbool.h>

struct size {
    int width, depth;
};

struct place {
    int x, z;
};

/* x and z are those of the north-west cell. */
struct area {
    int x, z, width, depth;
};

static inline bool area_holds(struct area area, int x, int z)
{
    return x >= area.x && x < area.x + area.width && z >= area.z && z < area.z + area.depth;
}

/* The cells in both; its width and depth are 0 if there are none. */
struct area area_overlap(struct area a, struct area b);

#endif
