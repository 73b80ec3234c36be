/* A Civ map as real ground: each square becomes many cells of height and climate. */
#ifndef CIV_RELIEF_H
#define CIV_RELIEF_H

#include "civ/map.h"
#include "core/random.h"

/* As a model rather than a planet, so that erosion and rivers work at their usual scale. */
#define CIV_SQUARE_METRES 48.0

/* Each array has `cells` x `cells` samples for every square, by rows. */
struct civ_relief {
    int cells;
    float *height;                 /* metres above the sea */
    float *temperature, *moisture; /* from 0 to 1 */
};

void civ_raise_relief(struct civ_map map, struct random random, struct civ_relief relief);

#endif
