/* A map as a Freeciv scenario, for its civ1 ruleset. */
#ifndef CIV_FREECIV_H
#define CIV_FREECIV_H

#include <stdio.h>

#include "civ/map.h"

/* The largest map that Freeciv takes. */
enum { CIV_FREECIV_MAX_SQUARES = 2048 * 1000 };

/* With CIV_NO_SEED, the scenario has Freeciv place huts and resources itself. */
void civ_write_freeciv(FILE *file, struct civ_map map, int seed, const char *name);

#endif
