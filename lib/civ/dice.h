/* The game's random numbers: Microsoft C's rand(), seeded once for a whole map. */
#ifndef CIV_DICE_H
#define CIV_DICE_H

#include "civ/map.h"

/* Stages work on a copy and store it back: a write to a square could otherwise alias the state,
 * and keep it out of a register. Roll once per statement. */
struct civ_dice {
    enum civ_rules rules;
    uint32_t state; /* starts as the seed */
    int64_t draws;
};

enum { CIV_DRAW_RANGE = 1 << 15 };

static inline uint32_t civ_draw(struct civ_dice *dice)
{
    dice->state = dice->state * 214013U + 2531011U;
    dice->draws++;
    return (dice->state >> 16) % CIV_DRAW_RANGE;
}

/* One draw, from 0 to sides - 1, for up to CIV_DRAW_RANGE sides. */
static inline int civ_roll(struct civ_dice *dice, int sides)
{
    uint32_t draw = civ_draw(dice);

    if (dice->rules == CIV_DOS)
        return (int)(draw * (uint32_t)sides / CIV_DRAW_RANGE);
    return (int)(draw % (uint32_t)sides);
}

/* For any number of sides: past the range of one draw it takes two. */
static inline int civ_roll_large(struct civ_dice *dice, int sides)
{
    if (sides <= CIV_DRAW_RANGE)
        return civ_roll(dice, sides);
    uint32_t high = civ_draw(dice);
    uint32_t low = civ_draw(dice);
    return (int)((high * CIV_DRAW_RANGE + low) % (uint32_t)sides);
}

#endif
