/* What terms cost, in seconds of one core, and the order that makes them cheapest. The figures are
 * rough. They choose an order and warn of a long wait, and never change an answer. */
#ifndef BETA_SEEK_COST_H
#define BETA_SEEK_COST_H

#include "beta/seek/term.h"

#define SEED_COST 15e-9 /* of taking one up at all */

enum { LEDGER_FACTS = 512 };

/* What earlier terms have paid for, and later ones get for nothing. Start it as {0}. */
struct cost_ledger {
    bool has_climate, has_landscape, has_spawn;
    bool has_fact[LEDGER_FACTS]; /* by number; any later ones are charged each time */
    struct area chunks;          /* the largest area that has been finished */
    bool chunks_move;
};

/* These enter the term in the ledger. The most is for a seed that needs every clause, and the
 * least for one that is settled at each first chance. */
double cost_at_most(const struct seek_term *term, struct cost_ledger *ledger);
double cost_at_least(const struct seek_term *term, struct cost_ledger *ledger);

/* Reorders every junction, so that each clause is the cheapest that is left, given those before. */
void cost_order(struct seek_term *term, struct cost_ledger *ledger);

#endif
