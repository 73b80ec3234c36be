/* Water and lava. A liquid's data is its level: 0 for a source, up to 7 as it weakens, and 8 or
 * more where it falls. */
#ifndef BETA_POPULATE_LIQUID_H
#define BETA_POPULATE_LIQUID_H

#include "beta/populate/site.h"

/* Lava that has water beside or above it turns to obsidian or cobblestone. */
void liquid_harden_lava(struct site *site, struct cell cell);

void liquid_wake(struct site *site, struct cell cell, int still);
void liquid_tick(struct site *site, struct cell cell, int flowing);

#endif
