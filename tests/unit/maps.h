/* Made-up heightmaps, for the tests of the stages that shape the ground. */
#ifndef TESTS_MAPS_H
#define TESTS_MAPS_H

#include "core/memory.h"
#include "terrain/fractal.h"

static inline struct heightmap new_map(int width, int depth)
{
    return field_as_map(field_new(width, depth), HEIGHTMAP_NO_SEA);
}

static inline float *copy_heights(const struct heightmap *map)
{
    return mem_copy(map->heights, heightmap_cells(map), sizeof(float));
}

/* Hills of any size from one cell up, with any cells, and with or without a sea and holes. */
static inline struct heightmap random_map(int trial)
{
    static const float cells[] = {0.05F, 1, 1, 3, 90};
    struct random random = random_at(random_named("1", "maps"), trial, 0);
    int width = 1 + (int)random_below(&random, trial % 4 ? 160 : 5);
    struct heightmap map = new_map(width, 1 + (int)random_below(&random, trial % 7 ? 160 : 5));

    map.cell_x = cells[random_below(&random, COUNT_OF(cells))];
    map.cell_z = map.cell_x * (trial % 5 ? 1 : 1.4F);
    map.sea_level = trial % 2 ? -3 * map.cell_x : HEIGHTMAP_NO_SEA;
    map.has_holes = trial % 3 == 0;
    struct fractal hills = {random, 60 * map.cell_x, 4, 0.45F};
    smooth_field_unfold(fractal_field(&hills, &map), map.depth, map.heights);
    for (size_t i = 0; i < heightmap_cells(&map); i++) {
        bool is_hole = map.has_holes && (random_below(&random, 300) == 0 || i % 997 < 9);
        map.heights[i] = is_hole ? NAN : 6 * map.cell_x * map.heights[i];
    }
    return map;
}

#endif
