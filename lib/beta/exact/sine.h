/* The game's table of sines, which steers caves and veins. Call sine_table_prepare first. */
#ifndef BETA_EXACT_SINE_H
#define BETA_EXACT_SINE_H

enum {
    SINE_STEPS = 65536, /* in a full turn */
    SINE_QUARTER = SINE_STEPS / 4,
};

#define PI_FLOAT 0x1.921fb6p1F
#define SINE_STEPS_PER_RADIAN 10430.378F

extern float sine_table[SINE_STEPS];

void sine_table_prepare(void);

/* For angles within 100,000 radians of zero. */
static inline float table_sin(float radians)
{
    return sine_table[(unsigned)(int)(radians * SINE_STEPS_PER_RADIAN) % SINE_STEPS];
}

static inline float table_cos(float radians)
{
    return sine_table[(unsigned)(int)(radians * SINE_STEPS_PER_RADIAN + SINE_QUARTER) % SINE_STEPS];
}

#endif
