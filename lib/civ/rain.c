/* Along each row the wind takes up moisture over the ocean, and spends it on the land. */
#include "civ/stages.h"

#include <stdlib.h>

#include "core/maths.h"

enum {
    EQUATOR_ROW = 25,
    DRIEST_LATITUDE = 12,
    TROPIC_LATITUDE = 10,
    MOUNTAIN_TOLL = 3,
    WETLAND_TOLL = 2,
    ARID_SHOWER_ARTICLE = 8, /* the sides of the die that spends moisture */
    ARID_SHOWER_DOS = 7,
    SHOWER_PER_CLIMATE = 2,
    EASTWARD_CAPACITY_PER_CLIMATE = 4,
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

/* A row, with its land listed: the ocean between two squares of land is then a single step. */
struct row {
    uint8_t *terrain;
    int land_count;
    uint16_t land[CIV_MAX_SIDE];
};

struct sweep {
    const struct wind *wind;
    int upwind;   /* the x just off the map from which it comes */
    int capacity; /* the most moisture that it can hold */
};

static void list_land(struct row *row, uint8_t *terrain, int width)
{
    int count = 0;

    for (int x = 0; x < width; x++) {
        row->land[count] = (uint16_t)x;
        count += terrain[x] != CIV_OCEAN;
    }
    row->terrain = terrain;
    row->land_count = count;
}

static inline void blow(const struct row *row, struct sweep sweep, struct civ_dice *dice,
                        int shower_sides)
{
    uint8_t *terrain = row->terrain;

    for (int i = 0, count = row->land_count, moisture = 0, last_x = sweep.upwind; i < count; i++) {
        int x = row->land[sweep.upwind < 0 ? i : count - 1 - i];
        moisture = min_int(moisture + abs(x - last_x) - 1, sweep.capacity);
        last_x = x;
        if (moisture <= 0)
            continue;
        struct watering effect = sweep.wind->effect[terrain[x]];
        moisture -= civ_roll(dice, shower_sides) + effect.toll;
        if (effect.toll == ALL_MOISTURE)
            moisture = -WETLAND_TOLL;
        terrain[x] = effect.becomes;
    }
}

void civ_rain(struct civ_map map, struct civ_dice *dice, int climate)
{
    struct civ_dice own = *dice;
    struct row row;
    int arid_shower = own.rules == CIV_DOS ? ARID_SHOWER_DOS : ARID_SHOWER_ARTICLE;
    int shower_sides = arid_shower - SHOWER_PER_CLIMATE * climate;
    int wetness = EASTWARD_CAPACITY_PER_CLIMATE * climate;

    for (int z = 0; z < map.depth; z++) {
        int latitude = abs(EQUATOR_ROW - civ_game_row(map, z));
        struct wind returning = westward(own.rules, latitude);
        struct sweep out = {&eastward, -1, abs(latitude - DRIEST_LATITUDE) + wetness};
        struct sweep back = {&returning, map.width, latitude / 2 + climate};

        list_land(&row, &map.terrain[z * map.width], map.width);
        blow(&row, out, &own, shower_sides);
        blow(&row, back, &own, shower_sides);
    }
    *dice = own;
}
