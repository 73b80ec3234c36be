/* What plants and snow need in order to stay. */
#ifndef BETA_POPULATE_PLANTS_H
#define BETA_POPULATE_PLANTS_H

#include "beta/populate/site.h"

/* True for any block that needs nothing. */
bool plant_is_supported(struct site *site, struct cell cell, int block);

/* Makes the draws with which the game would drop the block as an item. */
void plant_draw_drops(struct site *site, int block);

#endif
