/* The spawn point. The game wanders from the origin until it stands on sand, or in the Sky on
 * anything, with steps drawn from the clock. Here they are drawn from the seed: a spawn that the
 * game could have picked. */
#ifndef BETA_TERRAIN_SPAWN_H
#define BETA_TERRAIN_SPAWN_H

#include "beta/terrain/scout.h"

enum {
    SPAWN_Y = 64 /* what the game saves, whatever the ground's height */
};

/* In blocks. The Nether has the Overworld's. */
struct place spawn_find(struct scout *scout);

/* Whether the game would not wander at all, so that its spawn is certain, and is ours. */
bool spawn_is_at_origin(struct scout *scout);

#endif
