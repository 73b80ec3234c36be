#include "terrain/slope.h"

static inline float rise(float before, float here, float after)
{
    float across = (after - before) / 2;
    float one_side = isnan(after) ? here - before : after - here;
    float known = isnan(across) ? one_side : across;

    return isnan(known + here) ? 0 : known;
}

void SIMD_NAME(slope_row)(const struct heightmap *map, int z, float *restrict east,
                          float *restrict south)
{
    int width = map->width, last = width - 1;
    const float *row = map->heights + (size_t)z * width;
    const float *above = z > 0 ? row - width : row, *below = z + 1 < map->depth ? row + width : row;
    float per_x = 1 / map->cell_x, per_z = (above == row || below == row ? 2 : 1) / map->cell_z;

    for (int x = 0; x < width; x++)
        south[x] = per_z * rise(above[x], row[x], below[x]);
    for (int x = 1; x < last; x++)
        east[x] = per_x * rise(row[x - 1], row[x], row[x + 1]);
    east[0] = per_x * rise(NAN, row[0], last ? row[1] : NAN);
    east[last] = per_x * rise(last ? row[last - 1] : NAN, row[last], NAN);
}
