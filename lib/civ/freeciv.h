/* A map as a Freeciv scenario. */
#ifndef CIV_FREECIV_H
#define CIV_FREECIV_H

#include <stdio.h>

#include "civ/map.h"

/* The largest map that Freeciv takes, and the most players. */
enum { CIV_FREECIV_MAX_SQUARES = 2048 * 1000, CIV_FREECIV_MAX_STARTS = 500 };

enum { CIV_FREECIV_CIV1, CIV_FREECIV_CLASSIC };
#define CIV_FREECIV_RULESET_WORDS "civ1|classic"

struct civ_scenario {
    const char *name;
    int ruleset;
    int starts; /* and so the most players; with 0, the server looks for its own */
    int seed;   /* with CIV_NO_SEED, it places huts and resources itself */
};

void civ_write_freeciv(FILE *file, struct civ_map map, const struct civ_scenario *scenario);

#endif
