#include "civ/save/setup.h"

#include <stdlib.h>

#include "civ/overlays.h"
#include "core/maths.h"

enum {
    MAX_TRIES = 2000,
    WANTED_VALUE = 12,
    WANTED_SITES = 32,
    WANTED_DISTANCE = 10,
};

static const struct civ_tribe *draw_tribe(struct civ_dice *dice, int slot)
{
    const struct civ_tribe *tribe = civ_tribes;
    int number;

    do
        number = civ_roll(dice, 2 * CIV_SLOTS);
    while (number % CIV_SLOTS != slot);
    while (tribe->number != number)
        tribe++;
    return tribe;
}

static int distance(struct place a, struct place b)
{
    int across = min_int(abs(a.x - b.x), CIV_GAME_WIDTH - abs(a.x - b.x)), down = abs(a.z - b.z);

    return max_int(across, down) + min_int(across, down) / 2;
}

/* The longer the search has gone on, the less it asks. */
static bool is_good_start(const struct civ_setup *setup, int slot, struct civ_map map,
                          const struct civ_survey *survey, int tries)
{
    struct place start = setup->starts[slot];
    int square = start.z * map.width + start.x;

    if (map.terrain[square] == CIV_OCEAN || survey->overlays[square] & CIV_HUT)
        return false;
    for (int other = 1; other < slot; other++)
        if (distance(start, setup->starts[other]) < max_int(1, WANTED_DISTANCE - tries / 64))
            return false;
    int sites = (int)survey->census.continents.by_id[survey->ids[square] - 1].sites;
    return survey->values[square] >= WANTED_VALUE - tries / 32 &&
           sites >= WANTED_SITES - tries / 64;
}

bool civ_set_up(struct civ_setup *setup, struct civ_map map, const struct civ_survey *survey,
                uint32_t state)
{
    struct civ_dice dice = {CIV_DOS, state, 0};

    setup->historian_turn = 80 + civ_roll(&dice, 50);
    for (int slot = 1; slot <= setup->rivals + 1; slot++) {
        int tries = 0;
        setup->tribes[slot] =
            slot == civ_slot_of(setup->tribe) ? setup->tribe : draw_tribe(&dice, slot);
        do {
            if (++tries == MAX_TRIES)
                return false;
            setup->starts[slot].x = 8 + civ_roll(&dice, 64);
            setup->starts[slot].z = 8 + civ_roll(&dice, 34);
        } while (!is_good_start(setup, slot, map, survey, tries));
    }
    return true;
}
