/* A roll is drawn again only if bits 19 to 47 of the state are all set. The low half of a state
 * depends on no higher bit, so 32-bit lanes can clear a whole leap, 63 times in 64. */
#include "beta/terrain/rolls.h"

#include "core/maths.h"

#define MIN_SUSPECT UINT32_C(0xFFF80000)

static bool may_draw_again(const struct leaps *leaps, uint32_t state)
{
    uint32_t greatest = 0;

    for (int n = 0; n < LEAP_MAX_STEPS; n++) {
        uint32_t later = state * leaps->low_multiplier[n] + leaps->low_increment[n];
        greatest = later > greatest ? later : greatest;
    }
    return greatest >= MIN_SUSPECT;
}

struct java_random SIMD_NAME(rolls_skip)(const struct leaps *leaps, struct java_random random,
                                         int count)
{
    for (; count > 0; count -= LEAP_MAX_STEPS) {
        int steps = min_int(count, LEAP_MAX_STEPS);
        if (may_draw_again(leaps, (uint32_t)random.state))
            random = rolls_skip_plain(leaps, random, steps);
        else
            random.state =
                random.state * leaps->multiplier[steps - 1] + leaps->increment[steps - 1];
    }
    return random;
}
