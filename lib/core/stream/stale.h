/* The rule that keeps a stream free of stale things, for every program.
 *
 * When a program alters a source of one of its family's derivations, the products are left out of
 * what it writes, and the user is told. If it alters only an influence, they
 * are kept, and the user is told that. The exceptions are products that the program itself
 * changes, makes or spares, and those of the stages before it in the family's list, on which it
 * builds. */
#ifndef CORE_STREAM_STALE_H
#define CORE_STREAM_STALE_H

#include <stdint.h>

#include "core/family.h"
#include "core/program.h"

/* Start it as {program}. Each text is a list of names. */
struct stale {
    const struct program *program;
    struct text altered; /* in this world, beyond what the program declares */

    const struct family *family; /* for which the next two were worked out, or NULL */
    struct text to_drop, to_report;
    uint64_t beginnings; /* of the names in those, a bit for each, which rules out most others */

    struct text met;      /* those of both kinds that this world has had */
    struct text replaced; /* its tables that gave way to the program's own */
    struct text dropped;  /* those that the program declares it has no place for */
    struct text told;     /* what the user has heard of, in this world or an earlier one */
};

void stale_alter(struct stale *stale, const char *name);

/* Whether to leave out what has this name. stale_drops is for a layer, table or setting that the
 * world has, and remembers it for the user. */
bool stale_covers(struct stale *stale, const struct family *family, const char *name);
bool stale_drops(struct stale *stale, const struct family *family, const char *name);

/* A table with rows has come in, and the program has this use for its name. */
void stale_note_table(struct stale *stale, const char *table, enum use use);

/* Tells the user what the world has lost, unless an earlier one lost the same. */
void stale_end_world(struct stale *stale, const struct family *family);

void stale_free(struct stale *stale);

#endif
