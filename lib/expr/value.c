#include "expr/value.h"

struct expr_value expr_whole(int64_t whole)
{
    return (struct expr_value){.real = (double)whole, .whole = whole, .is_whole = true};
}

struct expr_value expr_real(double real)
{
    if (real >= -0x1p63 && real < 0x1p63 && real == floor(real))
        return expr_whole((int64_t)real);
    return (struct expr_value){.real = real};
}

bool expr_value_parse(const char *text, struct expr_value *value)
{
    int64_t whole;
    double real;

    if (parse_integer(text, INT64_MIN, INT64_MAX, &whole))
        *value = expr_whole(whole);
    else if (parse_real(text, &real))
        *value = expr_real(real);
    else
        return false;
    return true;
}

struct numeral expr_value_format(struct expr_value value)
{
    if (isnan(value.real))
        return (struct numeral){"nan"};
    return value.is_whole ? format_integer(value.whole) : format_real(value.real);
}

static bool raise_whole(int64_t base, int64_t exponent, int64_t *result)
{
    *result = 1;
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1 && __builtin_mul_overflow(*result, base, result))
            return false;
        if (exponent > 1 && __builtin_mul_overflow(base, base, &base))
            return false;
    }
    return exponent == 0;
}

/* False if the result is not whole, does not fit, or is as good when worked out in doubles. */
static bool operate_on_wholes(enum expr_operation operation, int64_t a, int64_t b, int64_t c,
                              int64_t *result)
{
    switch (operation) {
    case EXPR_NEGATE:
        return !__builtin_sub_overflow(0, a, result);
    case EXPR_ABS:
        return !__builtin_mul_overflow(a, a < 0 ? -1 : 1, result);
    case EXPR_ADD:
        return !__builtin_add_overflow(a, b, result);
    case EXPR_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case EXPR_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case EXPR_POW:
        return raise_whole(a, b, result);
    case EXPR_DIVIDE:
        if (b == -1)
            return !__builtin_sub_overflow(0, a, result);
        *result = b ? a / b : 0;
        return b && a % b == 0;
    case EXPR_REMAINDER:
        *result = b == 0 || b == -1 ? 0 : a % b;
        return b != 0;
    case EXPR_FLOOR:
    case EXPR_CEIL:
    case EXPR_ROUND:
        *result = a;
        return true;
    case EXPR_MIN:
        *result = a < b ? a : b;
        return true;
    case EXPR_MAX:
        *result = a > b ? a : b;
        return true;
    case EXPR_CLAMP:
        a = a > b ? a : b;
        *result = a < c ? a : c;
        return true;
    default:
        return false;
    }
}

static bool is_comparison(enum expr_operation operation)
{
    return operation >= EXPR_LESS && operation <= EXPR_UNEQUAL;
}

/* For two values that round to the same double: -1, 0 or 1. Only 2^63 is not whole, yet shares its
 * double with whole numbers. */
static int break_tie(struct expr_value a, struct expr_value b)
{
    if (a.is_whole && b.is_whole)
        return (a.whole > b.whole) - (a.whole < b.whole);
    return b.is_whole - a.is_whole;
}

struct expr_value expr_apply(enum expr_operation operation, const struct expr_value *operands)
{
    int count = expr_operation_operands(operation);
    struct expr_value a = operands[0], b = operands[count > 1], c = operands[count - 1];
    int64_t whole;

    if (operation == EXPR_CHOOSE)
        return isnan(a.real) ? a : a.real != 0 ? b : c;
    if (is_comparison(operation) && a.real == b.real)
        return expr_real(expr_operate(operation, break_tie(a, b), 0, 0));
    if (a.is_whole && b.is_whole && c.is_whole &&
        operate_on_wholes(operation, a.whole, b.whole, c.whole, &whole))
        return expr_whole(whole);
    return expr_real(expr_operate(operation, a.real, b.real, c.real));
}
