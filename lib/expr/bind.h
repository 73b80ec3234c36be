/* From a syntax tree to a term, for one scope. Whatever needs a whole layer, such as blur or count,
 * is worked out on the way, so that the term is left with work on single cells. */
#ifndef EXPR_BIND_H
#define EXPR_BIND_H

#include "expr/scope.h"
#include "expr/term.h"

#define NO_CLASSES ((struct classes){0})

/* A count, sum or the like, taken tile by tile before its expression is bound. */
struct early_tally {
    const struct expr *call;
    struct tally tally;
    bool is_begun;
};

/* Start it with the first two or three, and the rest 0. Terms last until binder_clear. */
struct binder {
    const struct scope *scope;
    struct problem *problem;
    struct early_tally *tallies;
    int tally_count;

    struct arena arena;
    double **planes;
    int plane_count;
};

void binder_clear(struct binder *binder);

/* Returns NULL, having filled in the problem, if the tree makes no sense in the scope. It must have
 * passed functions_check. A quoted name is one of `classes`, unless what it is compared with has
 * its own. */
struct term *bind_tree(struct binder *binder, const struct expr *tree, struct classes classes);

/* The cells that the term has values for; those of the scope's grid if it names no layer. */
bool bind_cells(struct binder *binder, const struct expr *tree, const struct term *term,
                struct cells *cells);

/* Whether every value that the tree can give is a quoted name. */
bool bind_is_all_quoted(const struct expr *tree);

/* ---- For names.c and functions.c ---- */

struct term *bind_new(struct binder *binder, struct term term);
struct term *bind_number(struct binder *binder, struct expr_value value);

/* Makes `operand` the term's next, unless their cells are at odds. */
bool bind_operand(struct binder *binder, const struct expr *node, struct term *term,
                  const struct term *operand);

/* Frees all but the first `kept` planes, once the terms that read the rest are done with. */
void bind_release_planes(struct binder *binder, int kept);

/* Blames the node, and returns NULL. */
#define BIND_REFUSE(binder, node, ...) (expr_blame(node, (binder)->problem, __VA_ARGS__), NULL)

struct term *bind_name(struct binder *binder, const struct expr *name);
const struct table *bind_table(struct binder *binder, const struct expr *name);
struct term *bind_call(struct binder *binder, const struct expr *call);

#endif
