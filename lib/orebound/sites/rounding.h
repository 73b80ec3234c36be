/* Rounds the finished heights, so that they pack small and lose nothing. */
#ifndef OREBOUND_SITES_ROUNDING_H
#define OREBOUND_SITES_ROUNDING_H

#include "orebound/scene.h"

/* To multiples of 1 / 2^bits metres: up on dry ground and down under water, so that land stays
 * above the sea and every bed under its water. */
void rounding_apply(const struct scene *scene, int bits);

#endif
