/* Flat land is hot in the middle and cold at the ends, with a dither to fray the bands. */
#include "civ/stages.h"

#include <stdlib.h>

#include "civ/sieve.h"
#include "core/maths.h"

enum {
    EQUATOR_ROW = 29, /* the dither only ever adds, which brings this near the true middle */
    DITHER_ROWS = 8,
    BAND_ROWS = 6,
};

static const uint8_t bands[] = {
    CIV_DESERT, CIV_PLAINS, CIV_PLAINS, CIV_TUNDRA, CIV_TUNDRA, CIV_ARCTIC,
};

/* The plains of WORD_SQUARES columns, a bit for each row. */
struct strip {
    uint8_t plains[WORD_SQUARES][CIV_MAX_SIDE / WORD_SQUARES];
};

static void find_plains(struct civ_map map, int west, struct strip *strip)
{
    for (int group = 0; group < ceil_div(map.depth, MASK_SQUARES) * WORD_SQUARES; group++) {
        int north = group * WORD_SQUARES;
        uint64_t columns = 0;
        for (int z = min_int(north + WORD_SQUARES, map.depth) - 1; z >= north; z--)
            columns = 2 * columns + civ_sieve(&map.terrain[z * map.width + west], CIV_PLAINS);
        for (int column = 0; column < WORD_SQUARES; column++)
            strip->plains[column][group] = (uint8_t)(columns >> 8 * column);
    }
}

void civ_climate(struct civ_map map, struct civ_dice *dice, int temperature)
{
    struct civ_dice own = *dice;
    struct civ_die dither = civ_die(own.rules, DITHER_ROWS);
    uint8_t game_rows[CIV_MAX_SIDE], becomes[CIV_GAME_DEPTH + DITHER_ROWS];
    struct strip strip;

    for (int z = 0; z < map.depth; z++)
        game_rows[z] = (uint8_t)civ_game_row(map, z);
    for (int row = 0; row < CIV_GAME_DEPTH + DITHER_ROWS; row++) {
        int chill = abs(row - EQUATOR_ROW) + 1 - temperature; /* -1 to 30 */
        becomes[row] = bands[chill / BAND_ROWS];
    }
    for (int x = 0, west = 0; x < map.width; x++) {
        if (x % WORD_SQUARES == 0) {
            west = min_int(x, map.width - WORD_SQUARES);
            find_plains(map, west, &strip);
        }
        for (int north = 0; north < map.depth; north += MASK_SQUARES) {
            uint64_t plains = civ_word_at(&strip.plains[x - west][north / WORD_SQUARES]);
            for (; plains; plains &= plains - 1) {
                int z = north + __builtin_ctzll(plains);
                map.terrain[z * map.width + x] = becomes[game_rows[z] + civ_throw(&own, dither)];
            }
        }
    }
    *dice = own;
}
