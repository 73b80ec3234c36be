/* What the names of an expression can mean in one world. A name is found as it was typed if it can
 * be, and otherwise by expr_names_match. */
#ifndef EXPR_SCOPE_H
#define EXPR_SCOPE_H

#include "core/world.h"
#include "expr/expr.h"

struct scope {
    const struct world *world;
    const struct tile *tile;   /* one of its tiles, or a sheet; searched before the map; or NULL */
    const struct scope *other; /* the world whose names start with "other."; or NULL */
};

struct layer *scope_tile_layer(const struct tile *tile, const char *typed); /* `tile` may be NULL */

/* Each returns NULL if there is none. */
const struct layer *scope_layer(const struct scope *scope, const char *typed);
const struct table *scope_table(const struct scope *scope, const char *typed);
const char *scope_setting(const struct scope *scope, const char *typed);
int scope_column(const struct table *table, const char *typed); /* or -1 */

/* The scope that a name belongs to; *typed moves past any "other.". */
const struct scope *scope_of(const struct scope *scope, const char **typed);

/* The grid of an expression that names no layer, without samples: that of the map's largest 2D
 * layer, which may have passed unread, or else the window's. Its width is 0 if there is neither. */
struct layer scope_grid(const struct scope *scope);

/* Where a layer in one piece lies: on the window if it is of that size, or else at 0,0. */
struct area scope_area(const struct scope *scope, const struct layer *layer);

void scope_offer_names(const struct scope *scope, struct nearest *nearest);

/* The first name in the tree that means this layer or table, or a column of it; or NULL. */
const struct expr *scope_find_mention(const struct expr *tree, const char *name);
bool scope_mentions_layer_of(const struct expr *tree, const struct tile *tile);

#endif
