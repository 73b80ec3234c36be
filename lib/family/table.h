/* The families, each with its views. The last serves any world that names none of the others.
 *
 * This is a macro so that the views, and libpng with them, are linked only where they are drawn. */
#ifndef FAMILY_TABLE_H
#define FAMILY_TABLE_H

#include "core/family.h"

#define FAMILY_TABLE(ROW)        \
    ROW(beta_family, beta_views) \
    ROW(civ_family, civ_views)   \
    ROW(maze_family, maze_views) \
    ROW(heightmap_family, island_views)

#define FAMILY_DECLARE(facts, views) extern const struct family facts;
FAMILY_TABLE(FAMILY_DECLARE)

#endif
