/* What chests hold, with its items by name. */
#ifndef BETA_QUERY_LOOT_H
#define BETA_QUERY_LOOT_H

#include "beta/query/box.h"

enum { LOOT_MAX_CLASSES = 256 };

/* The names of items, then those of blocks that no item has, and last "unknown". */
struct classes loot_classes(void);

/* A table for the rows x y z slot item count id damage, with none yet. */
struct table *loot_table(const char *name);

/* Appends the stacks in the box whose classes are picked. */
void loot_list(const struct box *box, const struct tile *tile, const struct contents *chunk,
               const bool is_picked[LOOT_MAX_CLASSES], struct table *loot);

#endif
