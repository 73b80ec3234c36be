/* Lanes are steps. */
#include "beta/caves/swerve.h"

enum { GROUP = 16 }; /* of steps: whole vectors at any width */

_Static_assert(TRACE_MAX_STEPS % GROUP == 0, "the last group has room");

struct java_random SIMD_NAME(swerves_draw)(struct java_random random, int count, bool has_gaps,
                                           struct swerves *swerves)
{
    struct java_leap leap = java_leap_of(DRAWS_FOR_SWERVES + has_gaps);
    uint64_t states[TRACE_MAX_STEPS + 1] = {random.state};
    int rounded = (count + GROUP - 1) / GROUP * GROUP, gap_mask = has_gaps;

    for (int i = 0; i < count; i++)
        states[i + 1] = random.state = random.state * leap.multiplier + leap.increment;
    for (int i = 0; i < rounded; i++) {
        struct java_random own = {states[i]};
        swerves->pitch[i] = swerve_draw(&own);
        swerves->yaw[i] = swerve_draw(&own);
        swerves->is_gap[i] = (java_bits(&own, 2) == 0) & gap_mask;
    }
    return random;
}
