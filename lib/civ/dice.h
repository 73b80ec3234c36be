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

#define CIV_MULTIPLIER 214013U
#define CIV_INCREMENT 2531011U

static inline uint32_t civ_draw(struct civ_dice *dice)
{
    dice->state = dice->state * CIV_MULTIPLIER + CIV_INCREMENT;
    dice->draws++;
    return (dice->state >> 16) % CIV_DRAW_RANGE;
}

/* What some number of draws do to the state, all at once. */
struct civ_leap {
    uint32_t multiplier, increment;
};

static inline uint32_t civ_after(struct civ_leap leap, uint32_t state)
{
    return state * leap.multiplier + leap.increment;
}

static inline struct civ_leap civ_leap(int draws)
{
    struct civ_leap leap = {1, 0}, part = {CIV_MULTIPLIER, CIV_INCREMENT};

    for (; draws > 0; draws /= 2) {
        if (draws % 2)
            leap = (struct civ_leap){leap.multiplier * part.multiplier,
                                     civ_after(part, leap.increment)};
        part =
            (struct civ_leap){part.multiplier * part.multiplier, civ_after(part, part.increment)};
    }
    return leap;
}

/* One draw, from 0 to sides - 1, for up to CIV_DRAW_RANGE sides. */
static inline int civ_roll(struct civ_dice *dice, int sides)
{
    uint32_t draw = civ_draw(dice);

    if (dice->rules == CIV_DOS)
        return (int)(draw * (uint32_t)sides / CIV_DRAW_RANGE);
    return (int)(draw % (uint32_t)sides);
}

/* For many rolls with no division. A draw times `step` is a fraction of 2^32 that picks the side:
 * the draw's share of its range, or else what is left over in dividing it by the sides. */
struct civ_die {
    uint32_t sides, step;
};

static inline struct civ_die civ_die(enum civ_rules rules, int sides)
{
    uint32_t parts = rules == CIV_DOS ? CIV_DRAW_RANGE : (uint32_t)sides;

    return (struct civ_die){(uint32_t)sides, UINT32_MAX / parts + 1};
}

/* The same as civ_roll. */
static inline int civ_throw(struct civ_dice *dice, struct civ_die die)
{
    uint32_t fraction = civ_draw(dice) * die.step;

    return (int)((uint64_t)fraction * die.sides >> 32);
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
