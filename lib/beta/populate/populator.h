/* Population of a rectangle of chunks that arrives a row at a time, in the order of schedule.h. */
#ifndef BETA_POPULATE_POPULATOR_H
#define BETA_POPULATE_POPULATOR_H

#include "beta/populate/chunk_state.h"
#include "core/geometry.h"

/* It runs the populations that `window`, in chunks, needs, if all four of their chunks are there
 * and they have not run before. Release it with mem_free. */
struct populator *populator_new(int64_t seed, enum dimension dimension, struct area window);

/* Runs the populations of row `z`, on several threads. `rows` are that row and the one south of it,
 * each of `count` chunks from chunk `x` eastward. */
void populator_run_row(const struct populator *populator, int x, int z, int count,
                       struct chunk_state *const rows[2]);

#endif
