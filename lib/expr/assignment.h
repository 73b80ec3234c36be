/* One NAME = EXPRESSION, which adds or replaces a 2D layer. */
#ifndef EXPR_ASSIGNMENT_H
#define EXPR_ASSIGNMENT_H

#include "expr/bind.h"

struct assignment {
    const struct expr *target, *value;
    struct classes classes; /* of a new layer: the names that it gives, if it gives nothing else */
};

bool assignment_parse(struct assignment *assignment, const char *text, struct arena *arena,
                      struct problem *problem);

/* Whether it reads or writes the layer or table of this name. */
bool assignment_mentions(const struct assignment *assignment, const char *name);

/* Puts the layer in `tile`, which is the map or the tile of the binder's scope. One that is
 * replaced keeps its name, type and description. Returns false for a bad expression, and fails if
 * the layer cannot hold a value. */
bool assignment_apply(const struct assignment *assignment, struct binder *binder,
                      struct tile *tile);

#endif
