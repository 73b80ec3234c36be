#include "beta/seek/duration.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "core/memory.h"

static const struct unit {
    const char *name;
    double seconds;
} units[] = {
    {"ns", 1e-9}, {"us", 1e-6},    {"ms", 1e-3},        {"s", 1},
    {"min", 60},  {"hours", 3600}, {"days", 24 * 3600}, {"years", SECONDS_IN_YEAR},
};

struct numeral format_duration(double seconds)
{
    const struct unit *unit = units;
    struct numeral numeral;
    double step = 1;

    while (unit + 1 < units + COUNT_OF(units) && seconds >= unit[1].seconds)
        unit++;
    double count = seconds / unit->seconds;
    while (count >= 100 * step)
        step *= 10;
    if (count < 9.95)
        snprintf(numeral.text, sizeof numeral.text, "%.1f %s", count, unit->name);
    else
        snprintf(numeral.text, sizeof numeral.text, "%.15g %s", rint(count / step) * step,
                 unit->name);
    return numeral;
}

double clock_seconds(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
