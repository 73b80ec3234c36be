#include "expr/operation.h"

#define MAX_MULTIPLIED_EXPONENT 0x1p31

#define FORM(name, spelling, operands, value) {spelling, operands},
static const struct {
    const char *spelling;
    int operands;
} forms[] = {EXPR_OPERATIONS(FORM)};

const char *expr_operation_spelling(enum expr_operation operation)
{
    return forms[operation].spelling;
}

int expr_operation_operands(enum expr_operation operation)
{
    return forms[operation].operands;
}

#define CASE(name, spelling, operands, value) \
    case EXPR_##name:                         \
        return (value);

double expr_operate(enum expr_operation operation, double a, double b, double c)
{
    switch (operation) {
        EXPR_OPERATIONS(CASE)
    default:
        return NAN;
    }
}

double expr_power(double base, double exponent)
{
    if (isunordered(base, exponent))
        return NAN;
    if (exponent == 0.5)
        return sqrt(base);
    if (exponent != floor(exponent) || fabs(exponent) > MAX_MULTIPLIED_EXPONENT)
        return portable_pow(base, exponent);

    double product = 1;
    for (unsigned bits = (unsigned)fabs(exponent); bits; bits >>= 1) {
        if (bits & 1)
            product *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / product : product;
}
