/* New chunks on their way into the region files of one dimension of a save. */
#ifndef BETA_SAVE_REGION_UPDATE_H
#define BETA_SAVE_REGION_UPDATE_H

#include "beta/chunk.h"
#include "core/draft.h"
#include "core/tile.h"

/* What to do with a chunk of the window that the save has. */
enum clash {
    CLASH_REFUSE,
    CLASH_REPLACE,
    CLASH_KEEP,
};

struct region_updates;

/* `window`, in chunks, tells this request from others, should a kill leave it unfinished. */
struct region_updates *region_updates_new(const char *folder, enum dimension dimension,
                                          struct area window, enum clash clash);

/* Keeps a tile's record on disk. Fails if it may not replace what the save has. */
void region_updates_add(struct region_updates *updates, const struct tile *tile,
                        const struct text *record);

/* Merges the chunks with the save as it is now, publishes the files and then `last`, unless that is
 * NULL, and frees the updates. Hold the save's lock. If the save `is_same_world`, rims are joined.
 */
void region_updates_commit(struct region_updates *updates, bool is_same_world, struct draft *last);

#endif
