#include "civ/sheet.h"

#include <string.h>

#include "civ/survey.h"
#include "core/memory.h"

enum {
    ARTWORK_X = 2 * CIV_GAME_WIDTH,
    ARTWORK_Y = CIV_GAME_DEPTH,
    UNITS_X = 2 * CIV_GAME_WIDTH,
    OVERVIEW_X = 3 * CIV_GAME_WIDTH,
    UNIT_IS_HERE = 8,
    OVERVIEW_OCEAN = 1,
    OVERVIEW_LAND = 2,
};

static const uint8_t terrain_pixels[CIV_TERRAINS] = {
    [CIV_DESERT] = 14, [CIV_PLAINS] = 6,     [CIV_GRASSLAND] = 10, [CIV_FOREST] = 2,
    [CIV_HILLS] = 12,  [CIV_MOUNTAINS] = 13, [CIV_TUNDRA] = 7,     [CIV_ARCTIC] = 15,
    [CIV_SWAMP] = 3,   [CIV_JUNGLE] = 11,    [CIV_OCEAN] = 1,      [CIV_RIVER] = 9,
};

void civ_sheet_put_map(struct civ_sheet *sheet, struct civ_map map, int seed)
{
    struct civ_survey survey = civ_survey_new(map, seed);

    for (int y = 0; y < CIV_PIC_HEIGHT; y++)
        memset(&sheet->pixels[y * CIV_PIC_WIDTH], 0, y < ARTWORK_Y ? CIV_PIC_WIDTH : ARTWORK_X);
    for (int z = 0, square = 0; z < CIV_GAME_DEPTH; z++) {
        uint8_t *upper = &sheet->pixels[z * CIV_PIC_WIDTH];
        uint8_t *lower = upper + CIV_GAME_DEPTH * CIV_PIC_WIDTH;
        for (int x = 0; x < CIV_GAME_WIDTH; x++, square++) {
            upper[x] = terrain_pixels[map.terrain[square]];
            lower[x] = survey.ids[square];
            upper[CIV_GAME_WIDTH + x] = lower[CIV_GAME_WIDTH + x] = survey.values[square];
        }
    }
    civ_survey_free(&survey);
}

void civ_sheet_put_unit(struct civ_sheet *sheet, struct place place, int slot)
{
    sheet->pixels[place.z * CIV_PIC_WIDTH + UNITS_X + place.x] = (uint8_t)(UNIT_IS_HERE + slot);
}

void civ_sheet_reveal_around(struct civ_sheet *sheet, struct civ_map map, struct place place)
{
    for (int z = place.z - 1; z <= place.z + 1; z++)
        for (int x = place.x - 1; x <= place.x + 1; x++)
            if (x != place.x || z != place.z)
                sheet->pixels[z * CIV_PIC_WIDTH + OVERVIEW_X + x] =
                    civ_terrain_at(map, x, z) == CIV_OCEAN ? OVERVIEW_OCEAN : OVERVIEW_LAND;
}

int civ_sheet_get_map(const struct civ_sheet *sheet, struct civ_map map)
{
    for (int z = 0, square = 0; z < CIV_GAME_DEPTH; z++) {
        for (int x = 0; x < CIV_GAME_WIDTH; x++, square++) {
            const uint8_t *found =
                memchr(terrain_pixels, sheet->pixels[z * CIV_PIC_WIDTH + x], CIV_TERRAINS);
            if (!found)
                return square;
            map.terrain[square] = (uint8_t)(found - terrain_pixels);
        }
    }
    return -1;
}
