/* Along each row the wind takes up moisture over the ocean, and spends it on the land. */
#include "civ/stages.h"

#include <stdlib.h>

#include "civ/sieve.h"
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

static struct wind westward(enum civ_rules rules, uint8_t wetland)
{
    bool dos = rules == CIV_DOS;

    return (struct wind){{
        [CIV_DESERT] = {dos ? CIV_PLAINS : CIV_DESERT, 0},
        [CIV_PLAINS] = {CIV_GRASSLAND, 0},
        [CIV_GRASSLAND] = {wetland, dos ? ALL_MOISTURE : WETLAND_TOLL},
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

/* A row, with its coasts listed from the west: where each stretch of land begins, and where the
 * ocean after it does. */
struct row {
    uint8_t *terrain;
    int width, coast_count;
    uint16_t coasts[CIV_MAX_SIDE + 2];
};

struct sweep {
    const struct wind *wind;
    bool is_eastward;
    int capacity; /* the most moisture that it can hold */
};

static void list_coasts(struct row *row, uint8_t *terrain, int width)
{
    uint64_t was_ocean = 1;
    int count = 0;

    for (int west = 0; west < width; west += MASK_SQUARES) {
        uint64_t ocean = civ_mask(terrain, west, width, CIV_OCEAN);
        if (width - west < MASK_SQUARES)
            ocean |= UINT64_MAX << (width - west);
        for (uint64_t coasts = ocean ^ (ocean << 1 | was_ocean); coasts; coasts &= coasts - 1)
            row->coasts[count++] = (uint16_t)(west + __builtin_ctzll(coasts));
        was_ocean = ocean >> (MASK_SQUARES - 1);
    }
    row->coasts[count] = (uint16_t)width;
    row->coast_count = count + count % 2;
    row->terrain = terrain;
    row->width = width;
}

static inline void blow(const struct row *row, struct sweep sweep, struct civ_dice *dice,
                        struct civ_die shower)
{
    const int step = sweep.is_eastward ? 1 : -1, count = row->coast_count;
    const uint16_t *coast = row->coasts + (sweep.is_eastward ? 0 : count);
    uint8_t *terrain = row->terrain;
    int moisture = 0, put_to_sea = sweep.is_eastward ? 0 : row->width;

    for (int passed = 0; passed < count; passed += 2, coast += 2 * step) {
        int x = coast[sweep.is_eastward ? 0 : -1];
        moisture = min_int(moisture + step * (x - put_to_sea), sweep.capacity);
        put_to_sea = coast[sweep.is_eastward ? 1 : -2];
        /* One test for the two ends, since either is a coin toss for a branch. */
        for (; min_int(moisture, step * (put_to_sea - x)) > 0; x += step) {
            uint8_t *square = &terrain[sweep.is_eastward ? x : x - 1];
            struct watering effect = sweep.wind->effect[*square];
            moisture -= civ_throw(dice, shower) + effect.toll;
            if (effect.toll == ALL_MOISTURE)
                moisture = -WETLAND_TOLL;
            *square = effect.becomes;
        }
    }
}

void civ_rain(struct civ_map map, struct civ_dice *dice, int climate)
{
    struct civ_dice own = *dice;
    struct row row;
    int arid_shower = own.rules == CIV_DOS ? ARID_SHOWER_DOS : ARID_SHOWER_ARTICLE;
    struct civ_die shower = civ_die(own.rules, arid_shower - SHOWER_PER_CLIMATE * climate);
    const struct wind tropical = westward(own.rules, CIV_JUNGLE);
    const struct wind temperate = westward(own.rules, CIV_SWAMP);
    int wetness = EASTWARD_CAPACITY_PER_CLIMATE * climate;

    for (int z = 0; z < map.depth; z++) {
        int latitude = abs(EQUATOR_ROW - civ_game_row(map, z));
        const struct wind *returning = latitude < TROPIC_LATITUDE ? &tropical : &temperate;
        struct sweep out = {&eastward, true, abs(latitude - DRIEST_LATITUDE) + wetness};
        struct sweep back = {returning, false, latitude / 2 + climate};

        list_coasts(&row, &map.terrain[z * map.width], map.width);
        blow(&row, out, &own, shower);
        blow(&row, back, &own, shower);
    }
    *dice = own;
}
