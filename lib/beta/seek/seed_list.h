/* Seeds from standard input, one a line, taken as they arrive: a slow search can feed another. */
#ifndef BETA_SEEK_SEED_LIST_H
#define BETA_SEEK_SEED_LIST_H

#include "beta/seek/search.h"
#include "core/lines.h"

enum { SEED_LIST_BYTES = 64 << 10 };

/* Start it as {0}. */
struct seed_list {
    char bytes[SEED_LIST_BYTES];
    size_t length; /* read, and not yet taken */
    bool has_ended;
    struct lines lines;
    struct arena arena;
    const char **texts;
};

/* Waits for a whole line, and gives all that have come; they last until the next call. A seed is
 * its line's first column. Returns false at the end, and fails on what is not text. */
bool seed_list_next(struct seed_list *list, struct seed_run *run);

#endif
