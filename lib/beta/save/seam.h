/* Where new chunks meet those of a save with the same seed.
 *
 * A population works on four chunks, and the flag of the north-west one says that it has run. If
 * the four do not agree on that, the game leaves a strip bare, or populates it twice. */
#ifndef BETA_SAVE_SEAM_H
#define BETA_SAVE_SEAM_H

#include "beta/save/ledger.h"

/* For a place where both sides have a rim chunk: above 0 if the new one is further on, and below 0
 * if the saved one is. Taking the further one everywhere gives the rim of the two windows as one.
 */
int seam_compare_rims(struct ledger *ledger, struct place chunk);

/* Finds a saved chunk that stays, and disagrees with a chosen one beside it. */
bool seam_find(struct ledger *ledger, struct place *chunk);

#endif
