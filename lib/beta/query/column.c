#include "beta/query/column.h"

#include <string.h>

#include "beta/block.h"
#include "core/maths.h"

int column_top(const uint8_t column[CHUNK_HEIGHT])
{
    static const uint8_t air[8];
    int y = CHUNK_HEIGHT;

    while (y > 0 && memcmp(column + y - sizeof air, air, sizeof air) == 0)
        y -= (int)sizeof air;
    while (y > 0 && column[y - 1] == BLOCK_AIR)
        y--;
    return y - 1;
}

int column_ground(const uint8_t column[CHUNK_HEIGHT], int ceiling)
{
    int y = min_int(column_top(column), ceiling);

    while (y >= 0 && (!block_is_full(column[y]) || column[y] == BLOCK_LEAVES ||
                      column[y] == BLOCK_LOG || column[y] == BLOCK_PUMPKIN))
        y--;
    return y;
}

int column_cavern(const uint8_t column[CHUNK_HEIGHT], int ceiling)
{
    int tallest = 0, lowest_air = -1;

    for (int y = min_int(column_top(column), ceiling), span = 0; y >= 0; y--) {
        span = column[y] == BLOCK_AIR ? span + 1 : 0;
        if (span > tallest) {
            tallest = span;
            lowest_air = y;
        }
    }
    return lowest_air;
}

bool column_is_cave(const uint8_t column[CHUNK_HEIGHT], int y)
{
    if (column[y] != BLOCK_AIR || y > column_ground(column, CHUNK_HEIGHT - 1))
        return false;

    int floor = column_ground(column, y);
    return floor >= 0 && column[floor] != BLOCK_GRASS;
}
