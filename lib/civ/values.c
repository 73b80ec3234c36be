/* A site's land value: the worth of the squares that a city there would work. */
#include "civ/survey.h"

#include <string.h>

#include "civ/overlays.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    REACH = 2,
    SHIELD_WORTH = 2,
    NO_SHIELD_PENALTY = 16,
    POOREST_SUM = 120,
    SUM_PER_VALUE = 16,
};

/* 3 x food + 2 x shields + trade + what a mine or irrigation would add; then with the special. */
static const uint8_t scores[CIV_TERRAINS][2] = {
    [CIV_DESERT] = {3, 12}, [CIV_PLAINS] = {7, 11}, [CIV_GRASSLAND] = {8, 8},
    [CIV_FOREST] = {7, 13}, [CIV_HILLS] = {6, 10},  [CIV_MOUNTAINS] = {3, 9},
    [CIV_TUNDRA] = {3, 9},  [CIV_ARCTIC] = {0, 6},  [CIV_SWAMP] = {3, 11},
    [CIV_JUNGLE] = {3, 7},  [CIV_OCEAN] = {5, 11},  [CIV_RIVER] = {7, 7},
};

/* North is at the top. The lopsidedness is the game's. */
/* clang-format off */
static const uint8_t weights[2 * REACH + 1][2 * REACH + 1] = {
    {0, 1, 2, 1, 0},
    {1, 2, 4, 2, 1},
    {1, 2, 1, 2, 1},
    {1, 2, 2, 2, 1},
    {0, 1, 1, 1, 0},
};
/* clang-format on */

static uint8_t *find_worth(struct civ_map map, const uint8_t *overlays)
{
    int area = map.width * map.depth, polar = CIV_POLAR_ROWS * map.width;
    uint8_t *worth = mem_alloc_unset((size_t)area, 1);

    memset(worth, scores[CIV_OCEAN][0], (size_t)area);
    for (int square = polar; square < area - polar; square++)
        worth[square] = scores[map.terrain[square]][overlays[square] & CIV_SPECIAL] +
                        (overlays[square] & CIV_SHIELD ? SHIELD_WORTH : 0);
    return worth;
}

static int weigh_surroundings(const uint8_t *site, int width)
{
    int sum = 0;

    for (int dz = -REACH; dz <= REACH; dz++)
        for (int dx = -REACH; dx <= REACH; dx++)
            sum += weights[dz + REACH][dx + REACH] * site[dz * width + dx];
    return sum;
}

void civ_value_land(struct civ_map map, const uint8_t *overlays, const uint8_t *ids,
                    uint8_t *values, struct civ_census *census)
{
    const unsigned habitable = 1U << CIV_PLAINS | 1U << CIV_GRASSLAND | 1U << CIV_RIVER;
    uint8_t *worth = find_worth(map, overlays);

    memset(values, 0, (size_t)map.width * map.depth);
    for (int z = REACH; z < map.depth - REACH; z++) {
        for (int square = z * map.width + REACH; square < (z + 1) * map.width - REACH; square++) {
            if (!(habitable >> map.terrain[square] & 1))
                continue;
            int sum = weigh_surroundings(&worth[square], map.width);
            if (map.terrain[square] != CIV_PLAINS && !(overlays[square] & CIV_SHIELD))
                sum -= NO_SHIELD_PENALTY;
            values[square] =
                (uint8_t)clamp_int(CIV_MIN_LAND_VALUE + (sum - POOREST_SUM) / SUM_PER_VALUE,
                                   CIV_MIN_LAND_VALUE, CIV_MAX_LAND_VALUE);
            census->continents.by_id[ids[square] - 1].sites++;
        }
    }
    mem_free(worth);
}
