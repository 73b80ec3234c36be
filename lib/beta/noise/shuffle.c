#include "beta/noise/shuffle.h"

struct java_random shuffle_draw_plain(struct java_random random, uint8_t partners[OCTAVE_PERIOD])
{
    for (int i = 0; i < OCTAVE_PERIOD; i++)
        partners[i] = (uint8_t)(i + java_int(&random, OCTAVE_PERIOD - i));
    return random;
}
