#include "beta/caves/swerve.h"

struct java_random swerves_draw_plain(struct java_random random, int count, bool has_gaps,
                                      struct swerves *swerves)
{
    for (int i = 0; i < count; i++) {
        swerves->pitch[i] = swerve_draw(&random);
        swerves->yaw[i] = swerve_draw(&random);
        swerves->is_gap[i] = has_gaps && java_one_in(&random, 4);
    }
    return random;
}
