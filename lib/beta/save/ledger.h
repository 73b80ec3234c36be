/* For each place in one dimension of a save: the chunk that is there, and the one on its way. */
#ifndef BETA_SAVE_LEDGER_H
#define BETA_SAVE_LEDGER_H

#include "beta/save/folder.h"

enum standing {
    CHUNK_ABSENT,
    CHUNK_RIM, /* ours, unfinished, and not saved by the game since */
    CHUNK_WHOLE,
};

enum side { SIDE_NEW, SIDE_SAVED, LEDGER_SIDES };

struct ledger_entry {
    uint64_t offset;     /* of the new chunk's record, in the spool */
    uint32_t size, time; /* likewise */
    uint8_t standing[LEDGER_SIDES];
    bool is_populated[LEDGER_SIDES];
    bool has_read_saved; /* for is_populated */
    bool is_same;        /* the two records are known to be */
    bool is_chosen;      /* the new one is to be written */
};

struct ledger_page {
    struct place region;
    bool is_cut; /* the saved file, within its header */
    struct ledger_entry entries[REGION_SLOTS];
};

/* Start it as {regions_folder}, which it takes over. */
struct ledger {
    char *regions_folder;
    struct ledger_page **pages;
    size_t count, last_found;
};

/* These add a page if need be, from the header of the region's file. */
struct ledger_page *ledger_page(struct ledger *ledger, struct place region);
struct ledger_entry *ledger_entry(struct ledger *ledger, struct place chunk);

struct place ledger_place(const struct ledger_page *page, int slot);

/* Reads every page's header again, since another writer may have been there. */
void ledger_refresh(struct ledger *ledger);

/* Whether that side has the chunk, and has run its population. */
bool ledger_is_populated(struct ledger *ledger, enum side side, struct place chunk);

void ledger_free(struct ledger *ledger);

#endif
