/* Changing a block of a site, with all that the game lets follow from it. Effects nest: each runs
 * to its end before its cause goes on. */
#ifndef BETA_POPULATE_WRITE_H
#define BETA_POPULATE_WRITE_H

#include "beta/populate/site.h"

enum {
    /* As data: a cell that has the block already is left alone, and any other gets data 0. */
    PLAIN = -1
};

/* Returns whether anything changed. */
bool site_put(struct site *site, struct cell cell, int block, int data);

/* The same, after which the six neighbours react to the change. */
void site_put_loudly(struct site *site, struct cell cell, int block, int data);

/* Has no effects. */
void site_set_data(struct site *site, struct cell cell, int data);

void site_notify_neighbours(struct site *site, struct cell cell);

/* Lets a flowing liquid, sand or gravel move now if it may. A tick for later is never given. */
void site_request_tick(struct site *site, struct cell cell, int block);

#endif
