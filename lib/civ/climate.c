/* Flat land is hot in the middle and cold at the ends, with a dither to fray the bands. */
#include "civ/stages.h"

#include <stdlib.h>

#include "core/memory.h"

enum {
    EQUATOR_ROW = 29, /* the dither only ever adds, which brings this near the true middle */
    DITHER_ROWS = 8,
    BAND_ROWS = 6,
};

static const uint8_t bands[] = {
    CIV_DESERT, CIV_PLAINS, CIV_PLAINS, CIV_TUNDRA, CIV_TUNDRA, CIV_ARCTIC,
};

/* Lists a column's plains without a branch, which coasts would make hard to predict. */
static int find_plains(struct civ_map map, int x, uint16_t *rows)
{
    int count = 0;

    for (int z = 0; z < map.depth; z++) {
        rows[count] = (uint16_t)z;
        count += map.terrain[z * map.width + x] == CIV_PLAINS;
    }
    return count;
}

void civ_climate(struct civ_map map, struct civ_dice *dice, int temperature)
{
    struct civ_dice own = *dice;
    uint16_t *rows = mem_alloc((size_t)map.depth, sizeof *rows);

    for (int x = 0; x < map.width; x++) {
        int count = find_plains(map, x, rows);
        for (int i = 0; i < count; i++) {
            int row = civ_game_row(map, rows[i]) + civ_roll(&own, DITHER_ROWS);
            int chill = abs(row - EQUATOR_ROW) + 1 - temperature; /* -1 to 30 */
            map.terrain[rows[i] * map.width + x] = bands[chill / BAND_ROWS];
        }
    }
    mem_free(rows);
    *dice = own;
}
