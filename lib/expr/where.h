/* A condition on whole worlds. */
#ifndef EXPR_WHERE_H
#define EXPR_WHERE_H

#include "core/stream.h"
#include "expr/bind.h"

/* Start it as {0}. */
struct where {
    const struct expr *condition;
    struct arena arena;
    struct binder binder;
    struct problem problem; /* why a function here has returned false */
};

bool where_parse(struct where *where, const char *text);

/* Whether the condition needs the layer or table of this name. */
bool where_needs(const struct where *where, const char *name);

/* Reads the world to its end, and gives the condition's value. Of tiles, halo is left out; a count
 * or the like of single cells is taken as they pass, and only what needs more is kept. */
bool where_evaluate(struct where *where, struct world *world, struct expr_value *value);

#endif
