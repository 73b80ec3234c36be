/* A term: a node of an expression whose names have been bound to facts. */
#ifndef BETA_SEEK_TERM_H
#define BETA_SEEK_TERM_H

#include "beta/seek/fact.h"
#include "expr/expr.h"

enum { MAX_BOX_SIDE = 16384 };

enum seek_term_kind {
    SEEK_CONSTANT,
    SEEK_FACT,
    SEEK_OPERATION,
    SEEK_JUNCTION, /* any number of operands, all joined by && or all by ||, in any order */
};

struct seek_term {
    enum seek_term_kind kind;
    const struct expr *source; /* which has the operation */
    enum sort sort;
    struct expr_value value; /* a constant's */
    struct seek_term **operands;
    int operand_count;

    /* A fact's. One that is asked twice in the same words has one number, and is worked out once.
     */
    const struct fact *fact;
    int number;
    bool moves;            /* whether its arguments depend on the seed */
    struct inquiry sample; /* its arguments, as they are if every fact is 0 */
};

/* What several terms share. Start it as {0}. */
struct terms {
    struct arena arena;
    const struct expr **asked; /* the facts, by number */
    int asked_count;
};

/* Returns NULL for a bad expression. */
struct seek_term *term_parse(struct terms *terms, const char *text, struct problem *problem);
void terms_free(struct terms *terms);

/* The answers that are known for a candidate, by the facts' numbers. */
struct answer {
    bool is_known;
    struct expr_value value;
};

/* A fact about a place outside the world, or too large a box, is missing. With no candidate, every
 * fact is 0. */
struct expr_value term_value(const struct seek_term *term, struct candidate *candidate,
                             struct answer *answers);

/* Works out a fact's arguments. Returns NULL, or what is wrong with them. */
const char *term_inquiry(const struct seek_term *term, struct candidate *candidate,
                         struct answer *answers, struct inquiry *inquiry);

#endif
