/* The ground, as every terrain kernel takes it. */
#ifndef TERRAIN_HEIGHTMAP_H
#define TERRAIN_HEIGHTMAP_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "core/maths.h"

#define HEIGHTMAP_MAX_HEIGHT_M 1e7F
#define HEIGHTMAP_MIN_CELL_M 1e-3F
#define HEIGHTMAP_MAX_CELL_M 1e6F
#define HEIGHTMAP_NO_SEA (-INFINITY)

struct heightmap {
    float *heights; /* metres, at z * width + x; NaN in a hole, and never infinite or -0 */
    int width, depth;
    float cell_x, cell_z; /* metres */
    float sea_level;      /* or HEIGHTMAP_NO_SEA; a cell at or below it is sea */
    bool has_holes;
};

static inline size_t heightmap_cells(const struct heightmap *map)
{
    return (size_t)map->width * (size_t)map->depth;
}

/* The side of a square with a cell's area, in metres. */
static inline float heightmap_cell(const struct heightmap *map)
{
    return sqrtf(map->cell_x * map->cell_z);
}

static inline bool heightmap_has_sea(const struct heightmap *map)
{
    return map->sea_level > HEIGHTMAP_NO_SEA;
}

/* Neither sea nor a hole. */
static inline bool heightmap_is_land(const struct heightmap *map, size_t cell)
{
    return map->heights[cell] > map->sea_level;
}

#endif
