/* The functions of cells and of worlds, as far as they can be known before any world is read. */
#ifndef EXPR_FUNCTIONS_H
#define EXPR_FUNCTIONS_H

#include "expr/expr.h"
#include "expr/runs.h"

/* Whether every call in the tree is of one of them, with a right number of arguments. */
bool functions_check(const struct expr *tree, struct problem *problem);

/* Whether the tree's value at a cell depends on no other cell, so that any tile can have its own.
 */
bool functions_are_local(const struct expr *tree);

/* Whether the node is a call of count, sum, mean, lowest or highest, and of which. */
bool functions_find_tally(const struct expr *node, enum tally_kind *kind);

#endif
