/* The syntax of worldpipe-expr(7): text in, a tree out. The parser knows the operators and the
 * functions of expr/operation.h. Every other name and call is left for the program to bind, by a
 * walk over the tree, which may recurse: no tree is deeper than EXPR_MAX_DEPTH. */
#ifndef EXPR_EXPR_H
#define EXPR_EXPR_H

#include <stdbool.h>

#include "core/arena.h"
#include "core/nearest.h"
#include "core/problem.h"
#include "expr/value.h"

enum {
    EXPR_MAX_LENGTH = 8192, /* bytes */
    EXPR_MAX_DEPTH = 200,   /* brackets, calls and operators, one inside another */
};

enum expr_kind {
    EXPR_NUMBER,    /* `value`. Operations on numbers alone, such as -64, are already worked out */
    EXPR_QUOTED,    /* `name`, without its quotes */
    EXPR_NAME,      /* `name` */
    EXPR_CALL,      /* `name` and any number of `operands` */
    EXPR_OPERATION, /* `operation` and as many `operands` as it takes; see expr_apply */
};

struct expr {
    enum expr_kind kind;
    struct expr_value value;
    const char *name;
    enum expr_operation operation;
    const struct expr **operands;
    int operand_count;
    int depth; /* 1 for a leaf */

    const char *source; /* the whole text */
    int start, end;     /* this node's bytes of it */
    int column;         /* of its name or operator; the first byte is column 1 */
};

/* These return NULL for bad text. The tree, with its copy of the text, lives in the arena. */
const struct expr *expr_parse(const char *text, struct arena *arena, struct problem *problem);

/* For `NAME = EXPR`; *target is the NAME, which may hold '-'. */
const struct expr *expr_parse_assignment(const char *text, const struct expr **target,
                                         struct arena *arena, struct problem *problem);

/* Whether a typed name means `name`: '_', '-' and ' ' are alike, and so are capitals and small
 * letters. */
bool expr_names_match(const char *typed, const char *name);

/* Whether two trees say the same, however they are spaced and bracketed. */
bool expr_equal(const struct expr *a, const struct expr *b);

/* ---- Errors. Each fills in the problem as `column 9, at 'hieght > 3': ...` and returns false. */

bool expr_blame(const struct expr *node, struct problem *problem, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* For a name, call or quoted class that means nothing: `no WHAT "NAME"; did you mean ...?`, or
 * `...; OTHERWISE`. Start `nearest` as {.typed = node->name} and offer it the program's own names;
 * for a call, the functions of expr/operation.h are offered here. */
bool expr_blame_unknown(const struct expr *node, const char *what, struct nearest *nearest,
                        const char *otherwise, struct problem *problem);

/* True if the call has from `least` to `most` operands. `usage` is such as "blur(LAYER, CELLS)". */
bool expr_check_operands(const struct expr *call, int least, int most, const char *usage,
                         struct problem *problem);

#endif
