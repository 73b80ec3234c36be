/* Along each row the wind takes up moisture over the ocean, and spends it on the land. */
#include "civ/stages.h"

#include <stdlib.h>

enum {
    EQUATOR_ROW = 25,
    DRIEST_LATITUDE = 12,
    TROPIC_LATITUDE = 10,
    MOUNTAIN_TOLL = 3,
    WETLAND_TOLL = 2,
    ALL_MOISTURE = 127, /* a toll that leaves -WETLAND_TOLL, whatever there was */
};

/* What rain does to one terrain. */
struct watering {
    uint8_t becomes;
    uint8_t toll; /* moisture taken, beyond the random share */
};

struct wind {
    struct watering effect[CIV_TERRAINS];
};

static const struct wind eastward = {{
    [CIV_DESERT] = {CIV_PLAINS, 0},
    [CIV_PLAINS] = {CIV_GRASSLAND, 0},
    [CIV_GRASSLAND] = {CIV_GRASSLAND, 0},
    [CIV_FOREST] = {CIV_FOREST, 0},
    [CIV_HILLS] = {CIV_FOREST, 0},
    [CIV_MOUNTAINS] = {CIV_MOUNTAINS, MOUNTAIN_TOLL},
    [CIV_TUNDRA] = {CIV_ARCTIC, 0},
    [CIV_ARCTIC] = {CIV_ARCTIC, 0},
    [CIV_SWAMP] = {CIV_SWAMP, 0},
    [CIV_JUNGLE] = {CIV_JUNGLE, 0},
    [CIV_RIVER] = {CIV_RIVER, 0},
}};

static struct wind westward(enum civ_rules rules, int latitude)
{
    bool dos = rules == CIV_DOS;

    return (struct wind){{
        [CIV_DESERT] = {dos ? CIV_PLAINS : CIV_DESERT, 0},
        [CIV_PLAINS] = {CIV_GRASSLAND, 0},
        [CIV_GRASSLAND] = {latitude < TROPIC_LATITUDE ? CIV_JUNGLE : CIV_SWAMP,
                           dos ? ALL_MOISTURE : WETLAND_TOLL},
        [CIV_FOREST] = {CIV_FOREST, 0},
        [CIV_HILLS] = {CIV_FOREST, 0},
        [CIV_MOUNTAINS] = {CIV_FOREST, MOUNTAIN_TOLL},
        [CIV_TUNDRA] = {CIV_TUNDRA, 0},
        [CIV_ARCTIC] = {CIV_ARCTIC, 0},
        [CIV_SWAMP] = {CIV_FOREST, 0},
        [CIV_JUNGLE] = {CIV_JUNGLE, 0},
        [CIV_RIVER] = {CIV_RIVER, 0},
    }};
}

struct sweep {
    const struct wind *wind;
    int first, end, step; /* in x */
    int capacity;         /* the most moisture that the wind can hold */
};

static inline void blow(uint8_t *row, struct sweep sweep, struct civ_dice *dice, int shower_sides)
{
    int moisture = 0;

    for (int x = sweep.first; x != sweep.end; x += sweep.step) {
        if (row[x] == CIV_OCEAN) {
            moisture += moisture < sweep.capacity;
        } else if (moisture > 0) {
            struct watering effect = sweep.wind->effect[row[x]];
            moisture -= civ_roll(dice, shower_sides) + effect.toll;
            if (effect.toll == ALL_MOISTURE)
                moisture = -WETLAND_TOLL;
            row[x] = effect.becomes;
        }
    }
}

void civ_rain(struct civ_map map, struct civ_dice *dice, int climate)
{
    struct civ_dice own = *dice;
    int shower_sides = (own.rules == CIV_DOS ? 7 : 8) - 2 * climate;

    for (int z = 0; z < map.depth; z++) {
        uint8_t *row = &map.terrain[z * map.width];
        int latitude = abs(EQUATOR_ROW - civ_game_row(map, z));
        struct wind returning = westward(own.rules, latitude);
        struct sweep out = {&eastward, 0, map.width, 1,
                            abs(latitude - DRIEST_LATITUDE) + 4 * climate};
        struct sweep back = {&returning, map.width - 1, -1, -1, latitude / 2 + climate};

        blow(row, out, &own, shower_sides);
        blow(row, back, &own, shower_sides);
    }
    *dice = own;
}
