#include "expr/expr.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { EXCERPT_BYTES = 24 };

static int plain_letter(char letter)
{
    return letter == '-' || letter == ' ' ? '_' : tolower((unsigned char)letter);
}

bool expr_names_match(const char *typed, const char *name)
{
    while (*typed && plain_letter(*typed) == plain_letter(*name))
        typed++, name++;
    return !*typed && !*name;
}

bool expr_equal(const struct expr *a, const struct expr *b)
{
    if (a->kind != b->kind || a->operand_count != b->operand_count)
        return false;
    if (a->kind == EXPR_NUMBER)
        return a->value.real == b->value.real && a->value.whole == b->value.whole;
    if (a->kind == EXPR_OPERATION ? a->operation != b->operation : strcmp(a->name, b->name) != 0)
        return false;
    for (int i = 0; i < a->operand_count; i++)
        if (!expr_equal(a->operands[i], b->operands[i]))
            return false;
    return true;
}

/* The rest of the line, or the start of it, ending on a whole UTF-8 character. */
static int excerpt_length(const char *text)
{
    int length = min_int((int)strcspn(text, "\r\n\t"), EXCERPT_BYTES);

    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    return length;
}

bool expr_blame(const struct expr *node, struct problem *problem, const char *format, ...)
{
    const char *rest = node->source + node->column - 1;
    int shown = excerpt_length(rest);
    char cause[sizeof problem->text];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!*rest)
        return problem_say(problem, "column %d, at the end: %s", node->column, cause);
    return problem_say(problem, "column %d, at '%.*s%s': %s", node->column, shown, rest,
                       rest[shown] ? "..." : "", cause);
}

bool expr_blame_unknown(const struct expr *node, const char *what, struct nearest *nearest,
                        const char *otherwise, struct problem *problem)
{
    if (node->kind == EXPR_CALL)
        for (enum expr_operation function = EXPR_MIN; function < EXPR_OPERATION_COUNT; function++)
            nearest_offer(nearest, expr_operation_spelling(function));

    struct hint hint = nearest_hint(nearest, otherwise);
    if (nearest->name && node->kind != EXPR_QUOTED)
        for (char *dash = hint.text; (dash = strchr(dash, '-'));)
            *dash = '_';
    return expr_blame(node, problem, "no %s \"%.64s\"%s", what, node->name, hint.text);
}

bool expr_check_operands(const struct expr *call, int least, int most, const char *usage,
                         struct problem *problem)
{
    if (call->operand_count >= least && call->operand_count <= most)
        return true;
    return expr_blame(call, problem, "too %s arguments; write %s",
                      call->operand_count < least ? "few" : "many", usage);
}
