/* Carving: the caves of every source within reach, dug into a row of chunks at a time. */
#ifndef BETA_CAVES_CARVER_H
#define BETA_CAVES_CARVER_H

#include <stdint.h>

#include "beta/chunk.h"

struct carver *carver_new(int64_t seed, enum dimension dimension);
void carver_free(struct carver *carver);

/* Carves `count` chunks eastward from chunk (x, z), on several threads; any may be NULL. Rows may
 * come in any order, but each is much cheaper if it lies just south of the last. */
void carver_carve_row(struct carver *carver, int x, int z, int count, uint8_t *const *blocks);

#endif
