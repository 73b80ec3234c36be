/* Lanes are draws: each leaps from the first state to its own. That holds unless one is drawn
 * again, so the one octave in 30,000 where that might be is left to the plain twin. */
#include "beta/noise/shuffle.h"

#include <pthread.h>

#include "core/vector.h"

/* No lower draw is ever rejected. */
#define MIN_SUSPECT (INT32_MAX - OCTAVE_PERIOD)

/* Draw i comes from state * multiplier + increment. Each is kept as its low 16 bits and the 32
 * above those, so that 32-bit lanes can work out the sum. */
static struct {
    uint32_t multiplier_low[OCTAVE_PERIOD], multiplier_high[OCTAVE_PERIOD];
    uint32_t increment_low[OCTAVE_PERIOD], increment_high[OCTAVE_PERIOD];
    int32_t carry[OCTAVE_PERIOD];     /* the remainder of 2^16 by the draw's limit */
    float reciprocal[OCTAVE_PERIOD];  /* of that limit */
    uint8_t gradients[OCTAVE_PERIOD]; /* by entry */
    uint64_t last_multiplier, last_increment;
} draws;

static void prepare_draws(void)
{
    uint64_t multiplier = 1, increment = 0;

    for (int i = 0; i < OCTAVE_PERIOD; i++) {
        multiplier *= JAVA_MULTIPLIER;
        increment = increment * JAVA_MULTIPLIER + JAVA_INCREMENT;
        draws.multiplier_low[i] = (uint16_t)multiplier;
        draws.multiplier_high[i] = (uint32_t)(multiplier >> 16);
        draws.increment_low[i] = (uint16_t)increment;
        draws.increment_high[i] = (uint32_t)(increment >> 16);
        draws.gradients[i] = cube_gradients[i % 16];
        draws.carry[i] = (1 << 16) % (OCTAVE_PERIOD - i);
        draws.reciprocal[i] = 1 / (float)(OCTAVE_PERIOD - i);
    }
    draws.last_multiplier = multiplier;
    draws.last_increment = increment;
}

static inline int32_t bits_of_draw(uint64_t state, int i)
{
    uint32_t low = (uint16_t)state, high = (uint32_t)(state >> 16);
    uint32_t carried = (low * draws.multiplier_low[i] + draws.increment_low[i]) >> 16;

    return (int32_t)((carried + high * draws.multiplier_low[i] +
                      (uint32_t)state * draws.multiplier_high[i] + draws.increment_high[i]) >>
                     1);
}

/* Folded to fit a float, whose quotient is then off by at most one. */
static inline int32_t remainder_of_draw(int32_t bits, int i)
{
    int32_t limit = OCTAVE_PERIOD - i, folded = (bits >> 16) * draws.carry[i] + (bits & 0xFFFF);
    int32_t rest = folded - (int32_t)((float)folded * draws.reciprocal[i]) * limit;

    return rest + (rest < 0 ? limit : 0) - (rest >= limit ? limit : 0);
}

/* The entry that changes places with each in turn. Returns false if a draw may be rejected. */
static bool draw_partners(uint64_t state, uint8_t partners[restrict OCTAVE_PERIOD])
{
    int32_t bits[OCTAVE_PERIOD], greatest = 0;

    for (int i = 0; i < OCTAVE_PERIOD; i++) {
        bits[i] = bits_of_draw(state, i);
        greatest = bits[i] > greatest ? bits[i] : greatest;
    }
    for (int i = 0; i < OCTAVE_PERIOD; i++)
        partners[i] = (uint8_t)(i + remainder_of_draw(bits[i], i));

    /* A power of two takes the top bits, not the remainder. */
    for (int limit = OCTAVE_PERIOD; limit > 1; limit /= 2) {
        int i = OCTAVE_PERIOD - limit;
        partners[i] = (uint8_t)(i + ((int64_t)bits[i] * limit >> 31));
    }
    return greatest < MIN_SUSPECT;
}

/* Partners are loaded a word at a time, so that no swap waits to learn where the last one wrote. */
static void swap_partners(const uint8_t *partners, uint8_t *shuffle)
{
    uint8_t rest[OCTAVE_PERIOD];
    uint64_t word;

    for (int i = 0; i < OCTAVE_PERIOD; i++)
        rest[i] = (uint8_t)i;
    for (int i = 0; i < OCTAVE_PERIOD; i += sizeof word) {
        memcpy(&word, partners + i, sizeof word);
        for (size_t n = 0; n < sizeof word; n++, word >>= 8) {
            uint8_t picked = rest[(uint8_t)word];
            rest[(uint8_t)word] = rest[i + n];
            shuffle[i + n] = picked;
        }
    }
}

static void look_up_gradients(struct octave *octave)
{
    for (int i = 0; i < OCTAVE_PERIOD; i += LANES_8) {
        vu8 edge = vu8_load(octave->shuffle + i) & 15, gradients = {0};
#if SIMD_BITS > 128
        gradients = (vu8)VECTOR_X86(shuffle_epi8)((vector_x86_bits)vu8_load(draws.gradients),
                                                  (vector_x86_bits)edge);
#else
        for (uint8_t n = 0; n < 16; n++)
            gradients |= (vu8)(edge == n) & cube_gradients[n];
#endif
        vu8_store(octave->gradient + i, gradients);
    }
}

struct java_random SIMD_NAME(shuffle_draw)(struct java_random random, struct octave *octave)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    uint8_t partners[OCTAVE_PERIOD];

    pthread_once(&once, prepare_draws);
    if (!draw_partners(random.state, partners))
        return shuffle_draw_plain(random, octave);
    swap_partners(partners, octave->shuffle);
    look_up_gradients(octave);
    return (struct java_random){random.state * draws.last_multiplier + draws.last_increment};
}
