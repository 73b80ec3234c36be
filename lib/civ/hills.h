/* A map's hills in reading order, as rivers use them up. Finding the nth and removing one both take
 * logarithmic time, which keeps the work on a large map in step with its area. */
#ifndef CIV_HILLS_H
#define CIV_HILLS_H

#include "civ/map.h"

/* The hills are kept in groups of one size, with those still standing at the front of each. */
struct civ_hills {
    int count; /* still standing */
    int group_count;
    struct civ_hill_group *groups;
    int *tally; /* a Fenwick tree of the groups' counts, from index 1 */
    int span;   /* of the tree: a power of two, no less than group_count */
};

struct civ_hills civ_hills_list(struct civ_map map);
void civ_hills_free(struct civ_hills *hills);

/* The square of the hill that has `n` standing hills before it. */
int civ_hills_nth(const struct civ_hills *hills, int n);

/* The square must be that of a standing hill. */
void civ_hills_remove(struct civ_hills *hills, int square);

#endif
