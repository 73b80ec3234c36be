/* The part of a world that a query looks at, given in blocks, as players know them. */
#ifndef BETA_QUERY_BOX_H
#define BETA_QUERY_BOX_H

#include "beta/query/contents.h"

struct box {
    struct area area;
    int low, high; /* y, both included */
    struct spot centre;
    int radius; /* of the disc of columns about the centre that count, or -1 for all */
};

bool box_holds_column(const struct box *box, int x, int z);
bool box_holds(const struct box *box, int x, int y, int z);

/* Calls `visit` on each of the chunk's columns in the box, west to east and north to south within
 * that. x and z are the world's, and `index` is that of the column's lowest block. */
typedef void box_visit(void *context, int x, int z, int index);
void box_each_column(const struct box *box, const struct contents *chunk, box_visit *visit,
                     void *context);

#endif
