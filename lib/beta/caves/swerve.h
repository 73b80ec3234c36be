/* All that a trace draws for its steps. None of those draws can be rejected, so each step's place
 * in the stream is known, and they can be drawn side by side. */
#ifndef BETA_CAVES_SWERVE_H
#define BETA_CAVES_SWERVE_H

#include "beta/caves/trace.h"
#include "beta/exact/java.h"
#include "core/simd.h"

enum { DRAWS_FOR_SWERVES = 6 }; /* of one step */

struct swerves {
    float pitch[TRACE_MAX_STEPS], yaw[TRACE_MAX_STEPS];
    int is_gap[TRACE_MAX_STEPS];
};

static inline float swerve_draw(struct java_random *random)
{
    float one_way = java_float(random);
    float other_way = java_float(random);

    return (one_way - other_way) * java_float(random);
}

/* Draws for `count` steps, and returns the generator as they leave it. */
typedef struct java_random swerves_kernel(struct java_random random, int count, bool has_gaps,
                                          struct swerves *swerves);
SIMD_DECLARE(swerves_kernel, swerves_draw);

#endif
