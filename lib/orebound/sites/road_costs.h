/* What it costs a road to cross each block, and which blocks are worth a visit. */
#ifndef OREBOUND_SITES_ROAD_COSTS_H
#define OREBOUND_SITES_ROAD_COSTS_H

#include "orebound/sites/blocks.h"
#include "orebound/sites/roads.h"

/* In the units of paths_join; for the caller to mem_free. */
uint16_t *road_costs(const struct scene *scene, const struct blocks *blocks,
                     const float *water_distances, const struct road_rules *rules);

/* Picks dry, low, gentle blocks that are far enough apart, from a seeded shuffle. Those on the
 * largest land mass come first, so that no road crosses water needlessly. The user's own come
 * before all. Returns how many. */
int road_pick_places(const struct scene *scene, const struct blocks *blocks,
                     const float *water_distances, const struct road_rules *rules,
                     struct random random, struct point *places);

#endif
