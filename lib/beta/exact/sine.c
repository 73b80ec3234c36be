#include "beta/exact/sine.h"

#include <pthread.h>

#include "core/maths.h"

struct sine_parts sine_parts;

static struct sine_pair pair_at(int step)
{
    double angle = step * PI * 2 / SINE_STEPS;

    return (struct sine_pair){portable_sin(angle), portable_cos(angle)};
}

static void fill_table(void)
{
    for (int i = 0; i < SINE_STEPS / SINE_FINE_STEPS; i++)
        sine_parts.coarse[i] = pair_at(i * SINE_FINE_STEPS);
    for (int i = 0; i < SINE_FINE_STEPS; i++)
        sine_parts.fine[i] = pair_at(i);
}

void sine_table_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, fill_table);
}
