#include "beta/exact/sine.h"

#include <pthread.h>

#include "core/maths.h"

/* The sine of the double nearest to pi, as a float. */
#define SINE_OF_HALF_TURN 0x1.1a6264p-53F

float sine_table[SINE_STEPS];

/* No entry lies near enough to a rounding boundary for symmetry, or another sin, to change it. */
static void fill_table(void)
{
    for (int step = 1; step <= SINE_QUARTER; step++) {
        float sine = (float)portable_sin(step * PI * 2 / SINE_STEPS);
        sine_table[step] = sine_table[SINE_STEPS / 2 - step] = sine;
        sine_table[SINE_STEPS / 2 + step] = sine_table[SINE_STEPS - step] = -sine;
    }
    sine_table[SINE_STEPS / 2] = SINE_OF_HALF_TURN;
}

void sine_table_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, fill_table);
}
