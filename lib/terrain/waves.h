/* Waves cut the land back to a cliff, and leave a shelf just under the sea in front of it. */
#ifndef TERRAIN_WAVES_H
#define TERRAIN_WAVES_H

#include "core/random.h"
#include "terrain/heightmap.h"

struct wave_params {
    float retreat; /* metres, of a coast that faces the wind */
    float wind;    /* the bearing that it blows from, in degrees */
    float cliff;   /* degrees */
};

/* Only lowers the ground. The map has a sea. */
void waves_cut(const struct wave_params *params, struct random random, const struct heightmap *map);

#endif
