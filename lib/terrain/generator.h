/* A generator is a set of defaults. A knob that is newer than generator 1 starts with no value, so
 * that it is not recorded, and takes one here from each world's setting "generator". */
#ifndef TERRAIN_GENERATOR_H
#define TERRAIN_GENERATOR_H

#include "core/world.h"

enum { GENERATOR_NEWEST = 2 };

/* `given`, unless that is NaN; or else `second` under generator 2, and 0 under generator 1. */
float generator_knob(const struct world *world, float given, float second);

/* The same for an OPTION_CHOICE of "no|yes" that starts as -1, and is yes under generator 2. */
bool generator_switch(const struct world *world, int given);

#endif
