/* New chunks on their way into the region files of one dimension of a save. */
#ifndef BETA_SAVE_REGION_UPDATE_H
#define BETA_SAVE_REGION_UPDATE_H

#include "beta/chunk.h"
#include "core/geometry.h"
#include "core/text.h"

struct region_updates;

struct region_updates *region_updates_new(const char *folder, enum dimension dimension,
                                          bool replace);

/* Keeps a chunk's record on disk. Chunks come in rows, north first. Fails if this one may not
 * replace what the save has. */
void region_updates_add(struct region_updates *updates, struct place chunk, bool is_rim,
                        const struct text *record);

/* Merges the chunks with the save as it is now, and frees the updates. Hold the save's lock. */
void region_updates_commit(struct region_updates *updates);

#endif
