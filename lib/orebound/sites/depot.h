/* The Depot, where every player starts. */
#ifndef OREBOUND_SITES_DEPOT_H
#define OREBOUND_SITES_DEPOT_H

#include "orebound/scene.h"
#include "orebound/sites/buildable.h"
#include "orebound/sites/guarantee.h"

/* Lengths are in metres. */
struct depot_rules {
    float radius, edge; /* of the level ground, and the width of the slope round it */
    float size;         /* the side of the building */
    float wander;       /* how far it may move for comfort alone */
};

/* Returns `wanted` if that spot will do, and otherwise the nearest that will. In order of need, a
 * spot is dry; is on no island in a lake; has room for the home nodes; has water in reach; and is
 * clear of it. Within rules->wander it is also clear of roads, low and gentle. If no spot meets
 * every need, the last are given up first. scene->blocked must be marked. */
struct point depot_choose(const struct scene *scene, const struct depot_rules *rules,
                          const struct guarantee *guarantee, struct point wanted);

/* Levels the ground round scene->depot, to no lower than `lowest`, and makes it grassland.
 * Returns its height. */
float depot_level(const struct scene *scene, const struct depot_rules *rules, float lowest);

/* The centre of the first free tile south of the building; or, failing that, scene->depot. */
struct point depot_find_drop(const struct scene *scene, const struct depot_rules *rules,
                             const struct tile_rules *tiles);

#endif
