/* A single number of an expression. Whole numbers are exact over all 64 bits, as seeds need;
 * a result that is not whole, or does not fit, is the double that expr/operation.h gives. */
#ifndef EXPR_VALUE_H
#define EXPR_VALUE_H

#include <stdbool.h>
#include <stdint.h>

#include "core/number.h"
#include "expr/operation.h"

struct expr_value {
    double real;   /* always set: the nearest double, or NaN for a missing value */
    int64_t whole; /* if is_whole */
    bool is_whole;
};

struct expr_value expr_whole(int64_t whole);
struct expr_value expr_real(double real); /* whole, if it has no fraction and fits */

/* False if the text, all of it, is not a number. */
bool expr_value_parse(const char *text, struct expr_value *value);
struct numeral expr_value_format(struct expr_value value);

/* `operands` holds as many as the operation takes. A condition holds if expr_holds(value.real). */
struct expr_value expr_apply(enum expr_operation operation, const struct expr_value *operands);

#endif
