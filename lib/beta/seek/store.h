/* The finished chunks of a scout's seed, grown when they are first wanted and kept for the next
 * question. Only the populations that they depend on are run, and there is no light. */
#ifndef BETA_SEEK_STORE_H
#define BETA_SEEK_STORE_H

#include "beta/populate/chunk_state.h"
#include "beta/terrain/scout.h"

struct chunk_store *chunk_store_new(struct scout *scout);
void chunk_store_free(struct chunk_store *store);

/* Call it when the scout changes its seed. */
void chunk_store_clear(struct chunk_store *store);

/* Calls `visit` on each chunk that has any of the columns `blocks`; `part` is those columns, from
 * the chunk's corner. The store's memory is bounded, however large the area. */
typedef void chunk_visit(void *context, const struct chunk_state *chunk, struct area part);
void chunk_store_visit(struct chunk_store *store, struct area blocks, chunk_visit *visit,
                       void *context);

/* Of a chunk that is being visited, in chunks. */
struct place chunk_store_place(const struct chunk_state *chunk);

#endif
