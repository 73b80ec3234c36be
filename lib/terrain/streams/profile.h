/* A river along its length: the level of its water, its depth and width, its fords and falls. */
#ifndef TERRAIN_STREAMS_PROFILE_H
#define TERRAIN_STREAMS_PROFILE_H

#include "terrain/streams/network.h"
#include "terrain/streams/rivers.h"

/* Metres, by station. */
struct profile {
    float *depths; /* of the water */
    float *half_widths;
    float *banks; /* their slopes */
    bool *is_lip; /* the water drops sheer from here to the next station */
};

/* Also sets each station's level, which never rises downstream. */
struct profile profile_of(const struct river_params *params, const struct heightmap *map,
                          const struct river_layers *layers, struct network *network);
void profile_free(struct profile *profile);

#endif
