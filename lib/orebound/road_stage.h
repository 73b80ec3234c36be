/* Where the roads meet the stream: `roads` builds them, and `depot` adds one and mends the rest. */
#ifndef OREBOUND_ROAD_STAGE_H
#define OREBOUND_ROAD_STAGE_H

#include "core/world.h"
#include "orebound/sites/roads.h"

#define ROAD_PREFIX "road-" /* of the settings that record the rules of graded roads */
#define ROAD_GRADE_SETTING ROAD_PREFIX "grade"

/* Lays the network into the scene, and adds "road", "roads" and, if the grade has a limit,
 * "bridges". Frees its stations. `yard` may be NULL. */
void road_stage_build(struct world *world, struct scene *scene, const struct road_rules *rules,
                      const struct road_yard *yard, struct road_network *network);

/* The limit to the grade of the world's roads, in per cent; 0 if it has no such roads. */
float road_stage_grade(const struct world *world);

/* If the world has graded roads, adds one to the yard, and builds them all again on the ground and
 * over the water as they now are. */
void road_stage_reach(struct world *world, struct scene *scene, struct road_yard yard);

#endif
