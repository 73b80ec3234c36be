/* The surface that rises from its outlets at given slopes, and how it drains. */
#ifndef TERRAIN_UPLIFT_CLIMB_H
#define TERRAIN_UPLIFT_CLIMB_H

#include <stdint.h>

#include "core/random.h"
#include "terrain/field.h"

/* The arrays are by cell, and include a rim of one cell that is no part of the map. */
struct climb {
    int width, depth;
    float cell_x, cell_z;

    float *slopes;  /* given: above 0 on land, 0 at an outlet and below 0 on the rim */
    float *heights; /* above the outlets */
    uint8_t *ways;  /* the direction in which a cell drains, or DIRECTION_OUTLET */
    float *areas;   /* the cells that drain through it, itself included */
};

/* `width` and `depth` are the map's. The slopes start as 0, but for the rim. */
struct climb climb_new(int width, int depth, float cell_x, float cell_z);
void climb_free(struct climb *climb);

static inline int climb_cell(const struct climb *climb, int x, int z)
{
    return (z + 1) * climb->width + x + 1;
}

/* Gives each cell the least height that a climb from any outlet reaches it at. So the surface has
 * neither pits nor steps. Then finds the ways and areas. */
void climb_solve(struct climb *climb, struct random random);

/* A copy of the heights, without the rim. */
struct field climb_heights(const struct climb *climb);

#endif
