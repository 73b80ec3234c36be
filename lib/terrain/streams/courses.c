#include "terrain/streams/courses.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/drainage/direction.h"
#include "terrain/water.h"

float courses_still_level(const struct heightmap *map, const struct river_layers *layers,
                          size_t cell)
{
    return max_float(layers->water[cell] == WATER_SEA ? map->sea_level : layers->filled[cell],
                     map->heights[cell]);
}

static bool is_river(const struct heightmap *map, const struct river_layers *layers, int cell)
{
    return layers->water[cell] == WATER_RIVER && !isnan(map->heights[cell]);
}

/* The next river cell from `cell` on, or -1. */
static int next_river(const struct heightmap *map, const struct river_layers *layers, int cell)
{
    for (size_t cells = heightmap_cells(map); (size_t)cell < cells; cell++) {
        const uint8_t *found = memchr(layers->water + cell, WATER_RIVER, cells - cell);
        if (!found)
            break;
        cell = (int)(found - layers->water);
        if (is_river(map, layers, cell))
            return cell;
    }
    return -1;
}

/* The neighbour in this direction, or -1 if it is off the map or missing. */
static int neighbour(const struct heightmap *map, int cell, int direction)
{
    if (direction >= DIRECTION_COUNT)
        return -1;
    int x = cell % map->width + direction_x(direction);
    int z = cell / map->width + direction_z(direction);
    if (x < 0 || z < 0 || x >= map->width || z >= map->depth)
        return -1;
    return isnan(map->heights[z * map->width + x]) ? -1 : z * map->width + x;
}

static struct station station_at(const struct heightmap *map, const struct river_layers *layers,
                                 int cell, int down)
{
    int column = cell % map->width, row = cell / map->width;
    float height = map->heights[cell];
    bool is_still = layers->water[cell] == WATER_SEA || layers->water[cell] == WATER_LAKE;

    return (struct station){
        .x = ((float)column + 0.5F) * map->cell_x,
        .z = ((float)row + 0.5F) * map->cell_z,
        .down = down,
        .cell = cell,
        .flow = (float)layers->flow[cell] * map->cell_x * map->cell_z,
        .ground = height,
        .level = is_still ? courses_still_level(map, layers, cell) : height,
    };
}

int courses_trace(const struct heightmap *map, const struct river_layers *layers,
                  struct network *network)
{
    uint8_t *traced = mem_alloc(heightmap_cells(map) / 8 + 1, 1);
    int lost = -1;

    for (int cell = 0; (cell = next_river(map, layers, cell)) >= 0; cell++) {
        int direction = layers->directions[cell], next = neighbour(map, cell, direction);
        if (next < 0 ? direction != DIRECTION_OUTLET : is_river(map, layers, next))
            continue;
        int mouth = network_add(network, station_at(map, layers, next < 0 ? cell : next, -1));
        network_add(network, station_at(map, layers, cell, mouth));
    }
    for (int number = 0; number < network->count; number++) {
        int cell = network->stations[number].cell;
        if (network->stations[number].down < 0)
            continue;
        traced[cell / 8] |= (uint8_t)(1 << cell % 8);
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int next = neighbour(map, cell, way);
            if (next >= 0 && is_river(map, layers, next) &&
                layers->directions[next] == direction_opposite(way))
                network_add(network, station_at(map, layers, next, number));
        }
    }
    for (int cell = 0; lost < 0 && (cell = next_river(map, layers, cell)) >= 0; cell++)
        if (!(traced[cell / 8] >> cell % 8 & 1))
            lost = cell;
    mem_free(traced);
    return lost;
}
