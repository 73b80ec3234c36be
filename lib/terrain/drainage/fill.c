/* The plain fill: a priority flood, which works inland from the lowest cell reached so far. */
#include "terrain/drainage/fill.h"

#include "core/geometry.h"
#include "core/memory.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_heap.h"

#define UNREACHED INFINITY

void fill_hollows_plain(const struct heightmap *map, float *filled)
{
    struct area whole = {0, 0, map->width, map->depth};
    struct level_heap shore = {0};

    for (int z = 0, cell = 0; z < map->depth; z++) {
        for (int x = 0; x < map->width; x++, cell++) {
            bool on_border = x == 0 || z == 0 || x == map->width - 1 || z == map->depth - 1;
            bool is_land = heightmap_is_land(map, cell);

            filled[cell] = is_land && !on_border ? UNREACHED : map->heights[cell];
            if (filled[cell] != UNREACHED)
                level_heap_push(&shore, is_land ? filled[cell] : -INFINITY, cell);
        }
    }
    while (shore.count > 0) {
        struct level_entry lowest = level_heap_pop(&shore);

        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int x = lowest.number % map->width + direction_x(way);
            int z = lowest.number / map->width + direction_z(way);
            int cell = z * map->width + x;

            if (area_holds(whole, x, z) && filled[cell] == UNREACHED) {
                filled[cell] = max_float(map->heights[cell], lowest.level);
                level_heap_push(&shore, filled[cell], cell);
            }
        }
    }
    level_heap_free(&shore);
}

void fill_hollows(const struct heightmap *map, float *filled)
{
    SIMD_PICK(fill_hollows)(map, filled);
}
