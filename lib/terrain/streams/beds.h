/* Shallow, winding stream beds. A drop's run is too short to wear one across a plain, and without
 * them water on a grid runs dead straight down every even slope. */
#ifndef TERRAIN_STREAMS_BEDS_H
#define TERRAIN_STREAMS_BEDS_H

#include "terrain/streams/catchment.h"

struct bed_params {
    float area;    /* square metres that a stream must drain to have a bed */
    float depth;   /* metres, for a large one */
    float winding; /* 0 for none */
    float ledge;   /* metres: the height of a step in a bed */
};

/* Finds the streams on a copy of the map 2^halvings times as coarse. Basins deeper than
 * `lake_depth` keep their lakes; shallower ones are drained. */
void beds_cut(const struct bed_params *params, float lake_depth, struct random random,
              const struct heightmap *map, int halvings);

#endif
