/* The noise of a rectangle of chunks, a row at a time from north to south. Neighbours share the
 * lattice columns on their borders, so each of those is read once. */
#ifndef BETA_TERRAIN_SWEEP_H
#define BETA_TERRAIN_SWEEP_H

#include "beta/terrain/lattice.h"
#include "core/geometry.h"

/* The rows run for `count` chunks eastward from chunk `x`. */
struct sweep *sweep_new(const struct landscape *landscape, int x, int count);
void sweep_free(struct sweep *sweep);

/* Before the first row: spares the work for the blocks under `y`, which then come out wrong. */
void sweep_ignore_below(struct sweep *sweep, int y);

/* Reads the row of chunks at `z`, on several threads. */
void sweep_read_row(struct sweep *sweep, int z);

/* One column, or the whole lattice, of chunk number `index` of that row. Threads may call these
 * together. */
const struct lattice_column *sweep_column(const struct sweep *sweep, int index, struct place point);
void sweep_lattice(const struct sweep *sweep, int index, const struct chunk_climate *climate,
                   double *lattice);

#endif
