/* Adding chunks to a save folder, which need not exist yet.
 *
 * Chunks gather in a nameless file, and the save is not touched before the commit. That takes a
 * lock, drafts every changed file, and only then puts them in place. So a failure leaves the save
 * as it was, and any number of processes may add to one save. */
#ifndef BETA_SAVE_WRITER_H
#define BETA_SAVE_WRITER_H

#include "beta/save/level.h"
#include "beta/save/region_update.h"

struct save_request {
    const char *folder;
    const char *name; /* in the game's list of worlds, if the save is new; or NULL */
    int64_t seed;
    struct spot spawn;
    enum dimension dimension;
    struct area window; /* in chunks */
    bool has_chest_table;
    enum clash clash;
    bool any_seed;    /* add to a save of another seed */
    bool any_version; /* mix the chunks of Beta 1.7.3 and a later game */
};

struct save_writer;

/* Fails at once if the save has another seed. */
struct save_writer *save_writer_new(const struct save_request *request);

/* Takes over a chunk tile. A halo tile is saved as rim, which a later window may replace unasked
 * for as long as the game has not saved it again. */
void save_writer_add(struct save_writer *writer, struct tile *tile);

/* Takes note of any level that the world's tail carries, which a new save then gets. */
void save_writer_take_level(struct save_writer *writer, const struct tile *tail);

/* Frees the writer. */
void save_writer_commit(struct save_writer *writer);

#endif
