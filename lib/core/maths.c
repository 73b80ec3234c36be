#include "core/maths.h"

#include <math.h>

/* Each constant is split so that its first part times a small whole number is exact. */
#define HALF_PI_HIGH 0x1.921fb544p0
#define HALF_PI_MIDDLE 0x1.0b4611a6p-34
#define HALF_PI_LOW 0x1.3198a2e037073p-69
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33

/* Taylor coefficients after the first term, highest power first. */
enum { TRIG_TERMS = 8 };
static const double sine_terms[TRIG_TERMS] = {
    1 / 355687428096000.0, -1 / 1307674368000.0, 1 / 6227020800.0, -1 / 39916800.0,
    1 / 362880.0,          -1 / 5040.0,          1 / 120.0,        -1 / 6.0,
};
static const double cosine_terms[TRIG_TERMS] = {
    1 / 20922789888000.0, -1 / 87178291200.0, 1 / 479001600.0, -1 / 3628800.0,
    1 / 40320.0,          -1 / 720.0,         1 / 24.0,        -1 / 2.0,
};

static double trig_series(const double terms[TRIG_TERMS], double square)
{
    double sum = 0;

    for (int i = 0; i < TRIG_TERMS; i++)
        sum = (sum + terms[i]) * square;
    return sum;
}

/* The sine of `radians` plus `quarter_turns` right angles. */
static double turned_sine(double radians, int quarter_turns)
{
    if (!(fabs(radians) < 1e9))
        return NAN;
    double turns = floor(radians * (2 / PI) + 0.5);
    double rest = radians - turns * HALF_PI_HIGH - turns * HALF_PI_MIDDLE - turns * HALF_PI_LOW;
    unsigned quadrant = (unsigned)((int)turns + quarter_turns);
    double value = quadrant & 1 ? 1 + trig_series(cosine_terms, rest * rest)
                                : rest + rest * trig_series(sine_terms, rest * rest);
    return quadrant & 2 ? -value : value;
}

double portable_sin(double radians)
{
    return turned_sine(radians, 0);
}

double portable_cos(double radians)
{
    return turned_sine(radians, 1);
}

double portable_tan(double radians)
{
    return portable_sin(radians) / portable_cos(radians);
}

/* x + x * square / 3 + x * square^2 / 5 + ..., for a square within 0.04 of zero. */
static double odd_series(double x, double square)
{
    double sum = 0;

    for (int power = 23; power > 1; power -= 2)
        sum = (sum + 1.0 / power) * square;
    return x + x * sum;
}

/* For a tangent from 0 to 1. Halving the angle twice makes the series short. */
static double small_arctangent(double tangent)
{
    tangent /= 1 + sqrt(1 + tangent * tangent);
    tangent /= 1 + sqrt(1 + tangent * tangent);
    return 4 * odd_series(tangent, -tangent * tangent);
}

double portable_atan2(double y, double x)
{
    if (x == 0 && y == 0)
        return 0;
    double angle =
        fabs(y) <= fabs(x) ? small_arctangent(fabs(y / x)) : PI / 2 - small_arctangent(fabs(x / y));
    if (x < 0)
        angle = PI - angle;
    return y < 0 ? -angle : angle;
}

double portable_exp(double x)
{
    if (!(fabs(x) < 800))
        return x < 0 ? 0 : x * INFINITY;
    double doublings = floor(x / (LN2_HIGH + LN2_LOW) + 0.5);
    double rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
    double sum = 1;
    for (int power = 14; power > 0; power--)
        sum = 1 + sum * rest / power;
    return ldexp(sum, (int)doublings);
}

double portable_log(double x)
{
    int doublings;

    if (!(x > 0))
        return x == 0 ? -INFINITY : NAN;
    if (isinf(x))
        return x;
    double fraction = frexp(x, &doublings);
    if (fraction < sqrt(0.5)) {
        fraction *= 2;
        doublings--;
    }
    double ratio = (fraction - 1) / (fraction + 1);
    return doublings * LN2_HIGH + (2 * odd_series(ratio, ratio * ratio) + doublings * LN2_LOW);
}

double portable_pow(double base, double exponent)
{
    return exponent == 0 ? 1 : portable_exp(exponent * portable_log(base));
}
