/* Bytes that wait their turn: in memory, and in a temporary file once there are many. Add them all,
 * then take or send them in the same order. Start it as {0}. */
#ifndef CORE_SPOOL_H
#define CORE_SPOOL_H

#include <stdio.h>

#include "core/stream/outlet.h"

struct spool {
    FILE *file;    /* has the oldest bytes, or is NULL */
    char **blocks; /* have the rest; each is allocated when first needed */
    size_t block_count;
    size_t filed, held, taken; /* bytes */
};

void spool_add(struct spool *spool, const void *bytes, size_t count);

/* Adds up to *count bytes for the caller to fill, and sets *count to how many. */
void *spool_extend(struct spool *spool, size_t *count);

/* If memory holds more than 32 MiB, moves it to a file in $TMPDIR, or else in /tmp. */
void spool_spill(struct spool *spool);

void spool_take(struct spool *spool, void *bytes, size_t count);
void spool_send(struct spool *spool, struct outlet *outlet); /* every byte */

/* spool_clear keeps the memory for the next use. */
void spool_clear(struct spool *spool);
void spool_free(struct spool *spool);

#endif
