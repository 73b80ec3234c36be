/* Loose ground slides towards its slope of rest, in metres per metre. Nothing is lost, over the
 * edge or into a hole. */
#ifndef TERRAIN_WEATHER_SCREE_H
#define TERRAIN_WEATHER_SCREE_H

#include "terrain/heightmap.h"

/* Takes so many steps, in each of which ground moves one cell. No cell sinks below its `bedrock`,
 * which is NULL if all is loose. Returns whether the ground came to rest. */
bool scree_slide(const struct heightmap *map, const float *bedrock, float slope, int steps);

/* Brings all that is steeper close to that slope, however far it has to go. */
void scree_settle(const struct heightmap *map, float slope);

#endif
