/* A map's hills in reading order, as rivers use them up. Finding the nth and removing one both take
 * logarithmic time, which keeps the work on a large map in step with its area. */
#ifndef CIV_HILLS_H
#define CIV_HILLS_H

#include "civ/map.h"

struct civ_hills {
    int count;    /* still standing */
    int listed;   /* at the start */
    int *squares; /* of all those listed, rising */
    int *tally;   /* a Fenwick tree of those still standing, from index 1 */
    int span;     /* of the tree: a power of two above `listed` */
};

struct civ_hills civ_hills_list(struct civ_map map);
void civ_hills_free(struct civ_hills *hills);

/* The square of the hill that has `n` standing hills before it. */
int civ_hills_nth(const struct civ_hills *hills, int n);

/* The square must be that of a standing hill. */
void civ_hills_remove(struct civ_hills *hills, int square);

#endif
