/* The start of a game, chosen as the game chooses it: who plays, and from where. */
#ifndef CIV_SAVE_SETUP_H
#define CIV_SAVE_SETUP_H

#include "civ/dice.h"
#include "civ/save/tables.h"
#include "civ/survey.h"
#include "core/geometry.h"

#define CIV_DIFFICULTY_WORDS "chieftain|warlord|prince|king|emperor"

enum { CIV_MIN_RIVALS = 2, CIV_MAX_RIVALS = 6, CIV_LEADER_MAX_BYTES = 13 };

struct civ_setup {
    int difficulty, rivals;
    const struct civ_tribe *tribe; /* the player's; its slot is at most rivals + 1 */
    const char *leader;

    /* What civ_set_up chooses, for slots 1 to rivals + 1. */
    const struct civ_tribe *tribes[CIV_SLOTS];
    struct place starts[CIV_SLOTS];
    int historian_turn;
};

static inline int civ_slot_of(const struct civ_tribe *tribe)
{
    return tribe->number % CIV_SLOTS;
}

/* Goes on from the dice's `state`. Returns false if the map has no room for them all. */
bool civ_set_up(struct civ_setup *setup, struct civ_map map, const struct civ_survey *survey,
                uint32_t state);

#endif
