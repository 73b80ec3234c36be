/* The place of one block, written X,Y,Z. */
#ifndef FORMATS_SPOT_H
#define FORMATS_SPOT_H

#include "core/world.h"

/* Of each coordinate, either side of 0. */
enum { SPOT_LIMIT = 1 << 29 };

struct spot {
    int x, y, z;
};

bool spot_parse(const char *text, struct spot *spot);

/* Reads a setting such as "spawn". Returns false, and leaves `spot` alone, if there is none. */
bool spot_from_setting(const struct world *world, const char *key, struct spot *spot);
void spot_to_setting(struct world *world, const char *key, struct spot spot);

#endif
