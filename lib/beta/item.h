/* The names of what a chest can hold. They are apart from those of blocks: "wheat" is in both. */
#ifndef BETA_ITEM_H
#define BETA_ITEM_H

#include "core/sample.h"

/* Every item that is not a block. A class's number is not the item's id. */
extern const struct classes item_classes;

/* The class of a slot's id and damage, or -1 for a block or for what the game does not have.
 * Damage tells the dyes apart, and coal from charcoal. */
int item_class(int id, int damage);

/* The name of that class or block, or NULL. */
const char *item_name(int id, int damage);

#endif
