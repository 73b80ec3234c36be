/* What the operators, and the functions that every program knows, do to doubles. The bits are the
 * same on every machine.
 *
 * NaN is a missing value, and whatever is worked out from one is missing too, comparisons included.
 * Only missing() && || and ?: can do without an operand: 0 && missing is 0, in either order. */
#ifndef EXPR_OPERATION_H
#define EXPR_OPERATION_H

#include <math.h>
#include <stdbool.h>

#include "core/maths.h"

/* X(NAME, how it is written, number of operands, its value for the operands a, b and c) */
#define EXPR_OPERATIONS(X)                                                         \
    X(NEGATE, "-", 1, -a)                                                          \
    X(NOT, "!", 1, expr_verdict(a == 0, a, a))                                     \
    X(ADD, "+", 2, a + b)                                                          \
    X(SUBTRACT, "-", 2, a - b)                                                     \
    X(MULTIPLY, "*", 2, (a) * (b))                                                 \
    X(DIVIDE, "/", 2, a / b)                                                       \
    X(REMAINDER, "%", 2, fmod(a, b))                                               \
    X(LESS, "<", 2, expr_verdict(a < b, a, b))                                     \
    X(LESS_OR_EQUAL, "<=", 2, expr_verdict(a <= b, a, b))                          \
    X(GREATER, ">", 2, expr_verdict(a > b, a, b))                                  \
    X(GREATER_OR_EQUAL, ">=", 2, expr_verdict(a >= b, a, b))                       \
    X(EQUAL, "==", 2, expr_verdict(a == b, a, b))                                  \
    X(UNEQUAL, "!=", 2, expr_verdict(a != b, a, b))                                \
    X(AND, "&&", 2, a == 0 || b == 0 ? 0 : expr_verdict(true, a, b))               \
    X(OR, "||", 2, expr_holds(a) || expr_holds(b) ? 1 : expr_verdict(false, a, b)) \
    X(CHOOSE, "?", 3, isnan(a) ? a : a != 0 ? b : c)                               \
    X(MIN, "min", 2, expr_min(a, b))                                               \
    X(MAX, "max", 2, expr_max(a, b))                                               \
    X(ABS, "abs", 1, fabs(a))                                                      \
    X(FLOOR, "floor", 1, floor(a))                                                 \
    X(CEIL, "ceil", 1, ceil(a))                                                    \
    X(ROUND, "round", 1, floor(a) + (a - floor(a) >= 0.5))                         \
    X(SQRT, "sqrt", 1, sqrt(a))                                                    \
    X(HYPOT, "hypot", 2, sqrt((a) * (a) + (b) * (b)))                              \
    X(POW, "pow", 2, expr_power(a, b))                                             \
    X(EXP, "exp", 1, portable_exp(a))                                              \
    X(LOG, "log", 1, portable_log(a))                                              \
    X(SIN, "sin", 1, portable_sin(a))                                              \
    X(COS, "cos", 1, portable_cos(a))                                              \
    X(ATAN2, "atan2", 2, portable_atan2(a, b))                                     \
    X(MISSING, "missing", 1, isnan(a) ? 1.0 : 0.0)                                 \
    X(CLAMP, "clamp", 3, expr_clamp(a, b, c))                                      \
    X(MIX, "mix", 3, expr_mix(a, b, c))                                            \
    X(SMOOTHSTEP, "smoothstep", 3, expr_smoothstep(a, b, c))

#define EXPR_ENUMERATOR(name, spelling, operands, value) EXPR_##name,
enum expr_operation { EXPR_OPERATIONS(EXPR_ENUMERATOR) EXPR_OPERATION_COUNT };

enum { EXPR_MAX_OPERANDS = 3 };

const char *expr_operation_spelling(enum expr_operation operation);
int expr_operation_operands(enum expr_operation operation);

/* Operands beyond those that the operation takes are ignored. */
double expr_operate(enum expr_operation operation, double a, double b, double c);

/* Neither 0 nor missing. */
static inline bool expr_holds(double value)
{
    return fabs(value) > 0;
}

static inline double expr_verdict(bool holds, double a, double b)
{
    return isunordered(a, b) ? NAN : holds ? 1.0 : 0.0;
}

static inline double expr_min(double a, double b)
{
    return a < b || isnan(a) ? a : b;
}

static inline double expr_max(double a, double b)
{
    return a > b || isnan(a) ? a : b;
}

static inline double expr_clamp(double value, double low, double high)
{
    value = value < low ? low : value;
    value = value > high ? high : value;
    return isunordered(low, high) ? NAN : value;
}

/* Exactly `from` at 0 and `to` at 1, and wherever the two are equal. */
static inline double expr_mix(double from, double to, double share)
{
    double span = to - from;
    return share < 0.5 ? from + share * span : to - (1 - share) * span;
}

/* A plain step if `from` and `to` are equal. */
static inline double expr_smoothstep(double from, double to, double value)
{
    double t = expr_clamp((value - from) / (to - from), 0, 1);
    double curve = t * t * (3 - 2 * t);

    return fabs(value - to) + fabs(from - to) == 0 ? 1 : curve;
}

/* Whole exponents are multiplied out, so they take a negative base, and pow(10, 3) is 1000. */
double expr_power(double base, double exponent);

#endif
