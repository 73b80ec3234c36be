#include "beta/build/sculpt.h"

#include <string.h>

#include "beta/block.h"
#include "beta/query/column.h"
#include "beta/terrain/climate.h"
#include "core/memory.h"

/* The y of the ground's top block. */
enum {
    DEEPEST_BED = 24,
    SHALLOWEST_BED = SEA_TOP - 2,
    LOWEST_LAND = SEA_TOP,
};

enum {
    DRY = -1,
    SPAWN_SEARCH_STEPS = 256, /* a side; a coarse search will do */
};

struct sculpture sculpt_fit(const struct heightmap *map, const float *water_levels,
                            struct area room, int peak_y, int blend_blocks)
{
    double width_m = (double)map->width * map->cell_x, depth_m = (double)map->depth * map->cell_z;
    double blocks_across_m = fmin(room.width / width_m, room.depth / depth_m);
    int width = clamp_int((int)rint(width_m * blocks_across_m), 1, room.width);
    int depth = clamp_int((int)rint(depth_m * blocks_across_m), 1, room.depth);
    float lowest = INFINITY, highest = -INFINITY;

    for (size_t cell = 0; cell < heightmap_cells(map); cell++) {
        lowest = min_float(map->heights[cell], lowest);
        highest = max_float(map->heights[cell], highest);
    }

    double base_m = heightmap_has_sea(map) ? map->sea_level : lowest;
    return (struct sculpture){
        .map = map,
        .water_levels = water_levels,
        .area = {room.x + (room.width - width) / 2, room.z + (room.depth - depth) / 2, width,
                 depth},
        .blend_blocks = blend_blocks,
        .base_m = base_m,
        .blocks_per_m = highest > base_m ? (peak_y - LOWEST_LAND) / (highest - base_m) : 1,
    };
}

/* The cells whose middles lie either side of a block's, and how far it is towards the second. */
struct between {
    int first, second;
    double share;
};

static struct between cells_about(int block, int blocks, int cells)
{
    double at = fmax((block + 0.5) * cells / blocks - 0.5, 0);

    return (struct between){(int)at, min_int((int)at + 1, cells - 1), at - floor(at)};
}

static double along_row(const float *row, struct between x)
{
    return row[x.first] + x.share * ((double)row[x.second] - row[x.first]);
}

static double y_of(const struct sculpture *sculpture, double height_m)
{
    return LOWEST_LAND + (height_m - sculpture->base_m) * sculpture->blocks_per_m;
}

/* The y of the ground at a block of the sculpture's area, or NaN over a hole. */
static double ground_at(const struct sculpture *sculpture, int east, int south)
{
    const struct heightmap *map = sculpture->map;
    struct between x = cells_about(east, sculpture->area.width, map->width);
    struct between z = cells_about(south, sculpture->area.depth, map->depth);
    double north_m = along_row(map->heights + (size_t)z.first * map->width, x);
    double south_m = along_row(map->heights + (size_t)z.second * map->width, x);
    double height_m = north_m + z.share * (south_m - north_m);
    double y = y_of(sculpture, height_m);

    if (isnan(height_m))
        return NAN;
    if (height_m > map->sea_level)
        return fmin(fmax(y, LOWEST_LAND), CHUNK_HEIGHT - 1);
    return fmin(fmax(y - 1, DEEPEST_BED), SHALLOWEST_BED);
}

static int blocks_inside(struct area area, int east, int south)
{
    return min_int(min_int(east, area.width - 1 - east), min_int(south, area.depth - 1 - south));
}

/* The sculpture's share in a column, from nearly 0 at its edge to 1. */
static double share_at(const struct sculpture *sculpture, int east, int south)
{
    return smoothstep(-1, (float)sculpture->blend_blocks,
                      (float)blocks_inside(sculpture->area, east, south));
}

static int first_cell_under(int block, int blocks, int cells)
{
    return (int)((int64_t)block * cells / blocks);
}

/* The y of the top block of the map's water, or DRY. One wet cell under the block will do, so that
 * a river narrower than a block is not broken. */
static int water_at(const struct sculpture *sculpture, int east, int south)
{
    const struct heightmap *map = sculpture->map;
    struct area area = sculpture->area;
    float lowest_m = INFINITY;

    if (!sculpture->water_levels || blocks_inside(area, east, south) <= sculpture->blend_blocks)
        return DRY;

    int west = first_cell_under(east, area.width, map->width);
    int north = first_cell_under(south, area.depth, map->depth);
    int end_x = max_int(first_cell_under(east + 1, area.width, map->width), west + 1);
    int end_z = max_int(first_cell_under(south + 1, area.depth, map->depth), north + 1);
    for (size_t z = north; z < (size_t)end_z; z++)
        for (size_t cell = z * map->width + west; cell < z * map->width + end_x; cell++)
            lowest_m = min_float(sculpture->water_levels[cell], lowest_m);
    if (lowest_m == INFINITY)
        return DRY;
    return (int)rint(fmin(fmax(y_of(sculpture, lowest_m), SEA_TOP), CHUNK_HEIGHT - 1));
}

/* The y of a column's top blocks. The ground hides any water that is no higher. */
struct levels {
    int ground, water;
};

/* Cuts a bed in the ground for a lake or river, or raises a bank beside one. */
static struct levels add_water(const struct sculpture *sculpture, int east, int south, int ground)
{
    static const struct place sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int water = water_at(sculpture, east, south);

    if (water != DRY)
        return (struct levels){min_int(ground, water - 1), water};
    if (ground >= LOWEST_LAND)
        for (size_t i = 0; i < COUNT_OF(sides); i++)
            ground = max_int(ground, water_at(sculpture, east + sides[i].x, south + sides[i].z));
    return (struct levels){ground, SEA_TOP};
}

static void fill_column(uint8_t *column, struct levels levels, bool is_cold)
{
    memset(column, BLOCK_AIR, CHUNK_HEIGHT);
    memset(column, BLOCK_WATER, (size_t)levels.water + 1);
    if (is_cold)
        column[levels.water] = BLOCK_ICE;
    memset(column, BLOCK_STONE, (size_t)levels.ground + 1);
}

void sculpt_chunk(const struct sculpture *sculpture, struct area area, const double *temperatures,
                  uint8_t *blocks)
{
    struct area part = area_overlap(area, sculpture->area);

    for (int x = part.x; x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++) {
            int east = x - sculpture->area.x, south = z - sculpture->area.z;
            double wanted = ground_at(sculpture, east, south);
            if (isnan(wanted))
                continue;

            uint8_t *column = blocks + chunk_index(x - area.x, 0, z - area.z);
            bool is_cold = temperatures[chunk_map_index(x - area.x, z - area.z)] < FREEZING;
            int was = column_ground(column, CHUNK_HEIGHT - 1);
            int ground = (int)rint(was + share_at(sculpture, east, south) * (wanted - was));
            fill_column(column, add_water(sculpture, east, south, ground), is_cold);
        }
}

bool sculpt_spawn(const struct sculpture *sculpture, struct spot *spawn)
{
    struct area area = sculpture->area;
    int step = ceil_div(max_int(area.width, area.depth), SPAWN_SEARCH_STEPS);
    double nearest = INFINITY;

    for (int south = 0; south < area.depth; south += step)
        for (int east = 0; east < area.width; east += step) {
            double x = east - area.width / 2.0, z = south - area.depth / 2.0;
            double y = ground_at(sculpture, east, south);
            if (x * x + z * z >= nearest || isnan(y) || share_at(sculpture, east, south) < 1)
                continue;

            struct levels levels = add_water(sculpture, east, south, (int)rint(y));
            if (levels.ground >= levels.water) {
                nearest = x * x + z * z;
                *spawn = (struct spot){area.x + east, min_int(levels.ground + 1, CHUNK_HEIGHT - 1),
                                       area.z + south};
            }
        }
    return nearest < INFINITY;
}
