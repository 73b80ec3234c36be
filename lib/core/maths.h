/* Maths that gives the same bits on every machine. Of libm, only the exactly rounded functions are
 * safe (sqrt, floor, ceil, rint, fabs, fmod, ldexp and their kin); the rest are rebuilt here from
 * + - * and /, to within a few units in the last place. */
#ifndef CORE_MATHS_H
#define CORE_MATHS_H

#include <float.h>

_Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16,
               "worlds need every operation rounded to its own type; on 32-bit x86, build with "
               "CFLAGS='-msse2 -mfpmath=sse'");

#define PI 3.14159265358979323846
#define RADIANS_PER_DEGREE (PI / 180)

double portable_sin(double radians); /* for angles within 100,000 of zero */
double portable_cos(double radians);
double portable_tan(double radians);
double portable_atan2(double y, double x);
double portable_exp(double x);
double portable_log(double x);
double portable_pow(double base, double exponent); /* for a base of 0 or more */

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* Division that rounds down, for a positive divisor. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Division that rounds up, for a positive divisor. */
static inline int ceil_div(int value, int divisor)
{
    return value / divisor + (value % divisor > 0);
}

/* These give `b` if either is NaN, so clamp_float turns NaN into `low`. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

static inline float mix_float(float from, float to, float share)
{
    return from + share * (to - from);
}

/* 0 at `from`, 1 at `to`, and an S-curve between. `to` may be the lower. */
static inline float smoothstep(float from, float to, float value)
{
    float t = clamp_float((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

#endif
