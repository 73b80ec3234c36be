/* The table "varieties", in which a user lists their own kinds. */
#ifndef OREBOUND_VARIETY_TABLE_H
#define OREBOUND_VARIETY_TABLE_H

#include "core/world.h"
#include "orebound/variety.h"

/* Fails on a column, kind or share that means nothing. */
void variety_table_check(const struct table *table);

/* Reads those that are like one of `stock`, and returns the names of both. */
struct classes variety_table_read(struct world *world, struct classes stock, struct varieties *own);

#endif
