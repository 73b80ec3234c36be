/* Numbers to and from text, in the C locale. A parser takes the whole text or returns false. */
#ifndef CORE_NUMBER_H
#define CORE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

#include "core/geometry.h"

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value); /* decimal */
bool parse_int(const char *text, int low, int high, int *value);
bool parse_real(const char *text, double *value); /* finite */

/* Two numbers with `separator` between them: "3,-4", "80x50", "0..255". */
bool parse_integer_pair(const char *text, const char *separator, int64_t low, int64_t high,
                        int64_t pair[2]);
bool parse_real_pair(const char *text, const char *separator, double pair[2]);
bool parse_size(const char *text, int low, int high, struct size *size);
bool parse_place(const char *text, int low, int high, struct place *place);

/* Returned by value, so that a call can be an argument: printf("%s", format_real(x).text). */
struct numeral {
    char text[32];
};

struct numeral format_integer(int64_t value);
struct numeral format_real(double value); /* short, and reads back exactly */
struct numeral format_float(float value); /* the same, read back as a float */

#endif
