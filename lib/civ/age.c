/* Time strikes the map in pairs: a random square, and then one of its neighbours. */
#include "civ/stages.h"

#include "civ/aim.h"
#include "core/maths.h"

enum { STRIKES_PER_AGE = 800 };

static const uint8_t aged[CIV_TERRAINS] = {
    [CIV_DESERT] = CIV_PLAINS,    [CIV_PLAINS] = CIV_HILLS,     [CIV_TUNDRA] = CIV_HILLS,
    [CIV_HILLS] = CIV_MOUNTAINS,  [CIV_ARCTIC] = CIV_MOUNTAINS, [CIV_MOUNTAINS] = CIV_OCEAN,
    [CIV_GRASSLAND] = CIV_FOREST, [CIV_FOREST] = CIV_JUNGLE,    [CIV_JUNGLE] = CIV_SWAMP,
    [CIV_SWAMP] = CIV_GRASSLAND,  [CIV_OCEAN] = CIV_OCEAN,      [CIV_RIVER] = CIV_RIVER,
};

static bool has_ocean_at_a_corner(struct civ_map map, int square)
{
    int x = square % map.width, z = square / map.width;

    if (x == 0 || z == 0 || x == map.width - 1 || z == map.depth - 1)
        return true;
    const uint8_t *north = &map.terrain[square - map.width],
                  *south = &map.terrain[square + map.width];
    return (north[-1] == CIV_OCEAN) | (north[1] == CIV_OCEAN) | (south[-1] == CIV_OCEAN) |
           (south[1] == CIV_OCEAN);
}

static void strike(struct civ_map map, int square)
{
    if (square == AIM_OFF_MAP)
        return;
    int terrain = map.terrain[square];
    if (terrain == CIV_MOUNTAINS)
        map.terrain[square] = has_ocean_at_a_corner(map, square) ? CIV_MOUNTAINS : aged[terrain];
    else
        map.terrain[square] = aged[terrain];
}

void civ_age(struct civ_map map, struct civ_dice *dice, int age)
{
    const int strikes = civ_scale(map, STRIKES_PER_AGE * (age + 1));
    const int draws = strikes / 2 * AIM_DRAWS_PER_PAIR + strikes % 2 * (AIM_DRAWS_PER_PAIR - 1);
    const struct civ_leap one_pair = civ_leap(AIM_DRAWS_PER_PAIR);
    const struct civ_leap all_pairs = civ_leap(AIM_DRAWS_PER_PAIR * AIM_PAIRS);
    civ_aimer *take_aim = SIMD_PICK_LOOPS(civ_aim);
    struct civ_aim aim = {.states = {dice->state}};

    for (int pair = 1; pair < AIM_PAIRS; pair++)
        aim.states[pair] = civ_after(one_pair, aim.states[pair - 1]);
    for (int left = strikes; left > 0; left -= 2 * AIM_PAIRS) {
        take_aim(&aim, map, dice->rules);
        for (int i = 0; i < min_int(left, 2 * AIM_PAIRS); i++)
            strike(map, aim.squares[i]);
        for (int pair = 0; pair < AIM_PAIRS; pair++)
            aim.states[pair] = civ_after(all_pairs, aim.states[pair]);
    }
    dice->state = civ_after(civ_leap(draws), dice->state);
    dice->draws += draws;
}
