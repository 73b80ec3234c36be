#include "beta/noise/shuffle.h"

struct java_random shuffle_draw_plain(struct java_random random, struct octave *octave)
{
    uint8_t *shuffle = octave->shuffle;

    for (int i = 0; i < OCTAVE_PERIOD; i++)
        shuffle[i] = (uint8_t)i;
    for (int i = 0; i < OCTAVE_PERIOD; i++) {
        int partner = i + java_int(&random, OCTAVE_PERIOD - i);
        uint8_t picked = shuffle[partner];
        shuffle[partner] = shuffle[i];
        shuffle[i] = picked;
        octave->gradient[i] = cube_gradients[picked % 16];
    }
    return random;
}
