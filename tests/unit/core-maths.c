/* The portable maths against the C library's, which is right to about the last place. */
#include <math.h>

#include "check.h"
#include "core/maths.h"
#include "core/random.h"

enum { TRIALS = 20000 };

static double any_between(struct random *random, double low, double high)
{
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}

static bool close_to(double value, double expected, double last_places)
{
    return fabs(value - expected) <= last_places * DBL_EPSILON * fabs(expected);
}

static void sine_and_cosine_are_right_to_two_last_places(void)
{
    struct random random = random_named("test", "angles");

    for (int i = 0; i < TRIALS; i++) {
        double angle = any_between(&random, -1, 1) * (i % 2 ? 7 : 100000);
        CHECK(close_to(portable_sin(angle), sin(angle), 2));
        CHECK(close_to(portable_cos(angle), cos(angle), 2));
    }
    CHECK(portable_sin(0) == 0 && portable_cos(0) == 1);
    CHECK(isnan(portable_sin(INFINITY)));
}

static void arctangent_is_right_in_every_quadrant(void)
{
    struct random random = random_named("test", "points");

    for (int i = 0; i < TRIALS; i++) {
        double y = any_between(&random, -9, 9);
        double x = any_between(&random, -9, 9);
        CHECK(close_to(portable_atan2(y, x), atan2(y, x), 6));
    }
    CHECK(portable_atan2(0, 0) == 0 && portable_atan2(1, 0) == PI / 2);
}

static void exponentials_logarithms_and_powers_are_right(void)
{
    struct random random = random_named("test", "powers");

    for (int i = 0; i < TRIALS; i++) {
        double x = any_between(&random, -700, 700);
        double base = any_between(&random, 0.01, 100);
        CHECK(close_to(portable_exp(x), exp(x), 3));
        CHECK(close_to(portable_log(exp(x)), log(exp(x)), 3));
        CHECK(close_to(portable_pow(base, x / 200), pow(base, x / 200), 64));
    }
    CHECK(portable_pow(0, 2) == 0 && portable_pow(0, 0) == 1 && portable_exp(-1e9) == 0);
}

static void named_streams_differ_by_seed_name_and_place(void)
{
    struct random parent = random_named("ab", "c");

    CHECK(parent.state == random_named("ab", "c").state);
    CHECK(parent.state != random_named("a", "bc").state);
    CHECK(parent.state != random_named("ab", "d").state);
    CHECK(random_at(parent, 1, 2).state != random_at(parent, 2, 1).state);
    CHECK(random_at(parent, 0, 0).state != parent.state);
}

int main(void)
{
    RUN(sine_and_cosine_are_right_to_two_last_places);
    RUN(arctangent_is_right_in_every_quadrant);
    RUN(exponentials_logarithms_and_powers_are_right);
    RUN(named_streams_differ_by_seed_name_and_place);
    return check_finish();
}
