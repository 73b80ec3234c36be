#include "core/number.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER_BYTES = 64 };

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end;

    errno = 0;
    long long parsed = strtoll(text, &end, 10);
    if (errno || end == text || *end || isspace((unsigned char)*text) || parsed < low ||
        parsed > high)
        return false;
    *value = parsed;
    return true;
}

bool parse_int(const char *text, int low, int high, int *value)
{
    int64_t wide;

    if (!parse_integer(text, low, high, &wide))
        return false;
    *value = (int)wide;
    return true;
}

bool parse_real(const char *text, double *value)
{
    char *end;
    double parsed = strtod(text, &end);

    if (end == text || *end || isspace((unsigned char)*text) || !isfinite(parsed))
        return false;
    *value = parsed;
    return true;
}

/* Copies what precedes the separator to `first`, and returns what follows it, or NULL. */
static const char *split(const char *text, const char *separator, char first[MAX_NUMBER_BYTES])
{
    const char *middle = strcasestr(text, separator);

    if (!middle || middle - text >= MAX_NUMBER_BYTES)
        return NULL;
    memcpy(first, text, (size_t)(middle - text));
    first[middle - text] = '\0';
    middle += strlen(separator);
    return middle + strspn(middle, " ");
}

bool parse_integer_pair(const char *text, const char *separator, int64_t low, int64_t high,
                        int64_t pair[2])
{
    char first[MAX_NUMBER_BYTES];
    const char *second = split(text, separator, first);

    return second && parse_integer(first, low, high, &pair[0]) &&
           parse_integer(second, low, high, &pair[1]);
}

bool parse_real_pair(const char *text, const char *separator, double pair[2])
{
    char first[MAX_NUMBER_BYTES];
    const char *second = split(text, separator, first);

    return second && parse_real(first, &pair[0]) && parse_real(second, &pair[1]);
}

bool parse_size(const char *text, int low, int high, struct size *size)
{
    int64_t pair[2];

    if (!parse_integer_pair(text, "x", low, high, pair))
        return false;
    *size = (struct size){(int)pair[0], (int)pair[1]};
    return true;
}

bool parse_place(const char *text, int low, int high, struct place *place)
{
    int64_t pair[2];

    if (!parse_integer_pair(text, ",", low, high, pair))
        return false;
    *place = (struct place){(int)pair[0], (int)pair[1]};
    return true;
}

/* By hand, because printf would be most of the cost of a small record. */
struct numeral format_integer(int64_t value)
{
    struct numeral numeral = {{0}};
    char digits[sizeof numeral.text];
    char *first = digits + sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;

    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        *--first = '-';
    memcpy(numeral.text, first, (size_t)(digits + sizeof digits - first));
    return numeral;
}

struct numeral format_real(double value)
{
    struct numeral numeral = {"nan"};

    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && !isnan(value); digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, value);
        if (strtod(numeral.text, NULL) == value)
            break;
    }
    return numeral;
}

struct numeral format_float(float value)
{
    struct numeral numeral = {"nan"};

    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG && !isnan(value); digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, (double)value);
        /* Many readers go by way of a double, which rounds twice. */
        if (strtof(numeral.text, NULL) == value && (float)strtod(numeral.text, NULL) == value)
            break;
    }
    return numeral;
}
