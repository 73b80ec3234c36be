#include "beta/terrain/rolls.h"

void leaps_start(struct leaps *leaps)
{
    uint64_t multiplier = 1, increment = 0;

    for (int n = 0; n < LEAP_MAX_STEPS; n++) {
        leaps->multiplier[n] = multiplier = multiplier * JAVA_MULTIPLIER;
        leaps->increment[n] = increment = increment * JAVA_MULTIPLIER + JAVA_INCREMENT;
        leaps->low_multiplier[n] = (uint32_t)multiplier;
        leaps->low_increment[n] = (uint32_t)increment;
    }
}

struct java_random rolls_skip_plain(const struct leaps *leaps, struct java_random random, int count)
{
    (void)leaps;
    while (count-- > 0)
        java_int(&random, ROLL_SIDES);
    return random;
}
