/* Where civ_age strikes. That depends on the dice alone, so many strikes are aimed at once. */
#ifndef CIV_AIM_H
#define CIV_AIM_H

#include "civ/dice.h"
#include "core/simd.h"

enum { AIM_PAIRS = 64, AIM_DRAWS_PER_PAIR = 3, AIM_OFF_MAP = -1 };

/* A pair of strikes is a random square, and then one of its neighbours. */
struct civ_aim {
    uint32_t states[AIM_PAIRS]; /* of the dice, before each pair */
    int squares[2 * AIM_PAIRS];
};

/* Finds the squares from the states. */
typedef void civ_aimer(struct civ_aim *aim, struct civ_map map, enum civ_rules rules);
SIMD_DECLARE(civ_aimer, civ_aim);

#endif
