/* The spawn point. The game wanders from the origin until it stands on sand, with steps drawn from
 * the clock. Here they are drawn from the seed: a spawn that the game could have picked. */
#ifndef BETA_TERRAIN_SPAWN_H
#define BETA_TERRAIN_SPAWN_H

#include "beta/noise/octave.h"
#include "core/geometry.h"

enum {
    SPAWN_Y = 64 /* what the game saves, whatever the ground's height */
};

/* In blocks of the Overworld. `stacks` are those of the seed. */
struct place spawn_find(int64_t seed, const struct world_stacks *stacks);

#endif
