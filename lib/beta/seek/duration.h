/* Lengths of time, for people. */
#ifndef BETA_SEEK_DURATION_H
#define BETA_SEEK_DURATION_H

#include "core/number.h"

#define SECONDS_IN_YEAR (365.25 * 24 * 3600)

/* To two figures, in the unit that suits: "3.2 us", "45 min", "1900 years". */
struct numeral format_duration(double seconds);

/* Seconds from some fixed moment. */
double clock_seconds(void);

#endif
