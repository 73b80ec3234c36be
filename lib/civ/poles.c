/* The first and last rows freeze, and specks of tundra fray the edge of the ice. */
#include "civ/stages.h"

#include <string.h>

enum {
    COLUMNS_PER_ROUND = 4,
    ROWS = 2 * CIV_POLAR_ROWS,
};

void civ_poles(struct civ_map map, struct civ_dice *dice)
{
    uint8_t *last_row = &map.terrain[(map.depth - 1) * map.width];
    uint8_t *rows[ROWS] = {map.terrain, map.terrain + map.width, last_row - map.width, last_row};

    memset(map.terrain, CIV_ARCTIC, (size_t)map.width);
    memset(last_row, CIV_ARCTIC, (size_t)map.width);
    for (int round = 0; round < map.width / COLUMNS_PER_ROUND; round++) {
        if (dice->rules == CIV_DOS) {
            for (int row = 0; row < ROWS; row++)
                rows[row][civ_roll(dice, map.width)] = CIV_TUNDRA;
        } else {
            int x = civ_roll(dice, map.width);
            rows[civ_roll(dice, ROWS)][x] = CIV_TUNDRA;
        }
    }
}
