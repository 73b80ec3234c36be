/* Population, one site at a time. schedule.h has the order in which to run them. */
#ifndef BETA_POPULATE_POPULATOR_H
#define BETA_POPULATE_POPULATOR_H

#include "beta/exact/seed.h"
#include "beta/populate/chunk_state.h"
#include "beta/terrain/scout.h"

/* Threads may share it. */
struct populator {
    enum dimension dimension;
    struct chunk_seeder seeder;
    const struct stack *trees;
    const struct leaps *leaps;
};

/* It lasts while the scout has that seed. */
void populator_start(struct populator *populator, struct scout *scout);

/* Runs population (x, z) on its four chunks, given by z and x, and marks the first as populated. */
void populator_run(const struct populator *populator, int x, int z,
                   struct chunk_state *chunks[2][2]);

#endif
