/* Time strikes the map in pairs: a random square, and then one of its neighbours. */
#include "civ/stages.h"

enum {
    STRIKES_PER_AGE = 800,
    NEIGHBOURS = 8,
};

static const struct civ_step neighbours[][NEIGHBOURS] = {
    [CIV_ARTICLE] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
    [CIV_DOS] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
};

static const uint8_t aged[CIV_TERRAINS] = {
    [CIV_DESERT] = CIV_PLAINS,    [CIV_PLAINS] = CIV_HILLS,     [CIV_TUNDRA] = CIV_HILLS,
    [CIV_HILLS] = CIV_MOUNTAINS,  [CIV_ARCTIC] = CIV_MOUNTAINS, [CIV_MOUNTAINS] = CIV_OCEAN,
    [CIV_GRASSLAND] = CIV_FOREST, [CIV_FOREST] = CIV_JUNGLE,    [CIV_JUNGLE] = CIV_SWAMP,
    [CIV_SWAMP] = CIV_GRASSLAND,  [CIV_OCEAN] = CIV_OCEAN,      [CIV_RIVER] = CIV_RIVER,
};

static bool has_ocean_at_a_corner(struct civ_map map, int x, int z)
{
    return civ_terrain_at(map, x - 1, z - 1) == CIV_OCEAN ||
           civ_terrain_at(map, x + 1, z - 1) == CIV_OCEAN ||
           civ_terrain_at(map, x - 1, z + 1) == CIV_OCEAN ||
           civ_terrain_at(map, x + 1, z + 1) == CIV_OCEAN;
}

static inline void strike(struct civ_map map, int x, int z)
{
    if (!civ_on_map(map, x, z))
        return;
    uint8_t *square = &map.terrain[z * map.width + x];
    if (*square != CIV_MOUNTAINS || !has_ocean_at_a_corner(map, x, z))
        *square = aged[*square];
}

void civ_age(struct civ_map map, struct civ_dice *dice, int age)
{
    struct civ_dice own = *dice;

    for (int left = civ_scale(map, STRIKES_PER_AGE * (age + 1)); left > 0; left -= 2) {
        int x = civ_roll(&own, map.width);
        int z = civ_roll(&own, map.depth);
        strike(map, x, z);
        if (left == 1)
            break;
        struct civ_step step = neighbours[own.rules][civ_roll(&own, NEIGHBOURS)];
        strike(map, x + step.x, z + step.z);
    }
    *dice = own;
}
