/* What a world holds and how it was made, for people to read. */
#ifndef GRID_SUMMARY_H
#define GRID_SUMMARY_H

#include "core/world.h"

/* Reads the rest of the world, and adds a line for each setting, layer, table and step. */
void summary_of_world(struct text *text, struct world *world);

#endif
