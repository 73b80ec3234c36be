/* The game's table of sines, which steers caves and veins. Call sine_table_prepare first.
 *
 * Whole, it would miss the cache at every use. So an entry is worked out as the sine of a coarse
 * angle plus a fine one, which rounds to the same float. */
#ifndef BETA_EXACT_SINE_H
#define BETA_EXACT_SINE_H

enum {
    SINE_STEPS = 65536, /* in a full turn */
    SINE_QUARTER = SINE_STEPS / 4,
    SINE_FINE_STEPS = 256, /* in a coarse one */
};

#define PI_FLOAT 0x1.921fb6p1F
#define SINE_STEPS_PER_RADIAN 10430.378F

extern struct sine_parts {
    struct sine_pair {
        double sin, cos;
    } coarse[SINE_STEPS / SINE_FINE_STEPS], fine[SINE_FINE_STEPS];
} sine_parts;

void sine_table_prepare(void);

static inline float sine_of_step(unsigned step)
{
    struct sine_pair coarse = sine_parts.coarse[step % SINE_STEPS / SINE_FINE_STEPS];
    struct sine_pair fine = sine_parts.fine[step % SINE_FINE_STEPS];

    return (float)(coarse.sin * fine.cos + coarse.cos * fine.sin);
}

/* For angles within 100,000 radians of zero. */
static inline float table_sin(float radians)
{
    return sine_of_step((unsigned)(int)(radians * SINE_STEPS_PER_RADIAN));
}

static inline float table_cos(float radians)
{
    return sine_of_step((unsigned)(int)(radians * SINE_STEPS_PER_RADIAN + SINE_QUARTER));
}

#endif
