/* Writes what a program has changed or added, and the records that frame it. */
#ifndef CORE_STREAM_WRITER_H
#define CORE_STREAM_WRITER_H

#include "core/program.h"
#include "core/stream/outlet.h"
#include "core/stream/stale.h"
#include "core/world.h"

struct writer {
    const struct program *program;
    struct stale *stale;
    struct outlet *outlet;
    struct text line;
    struct text step; /* this world's provenance, once it is fixed */
    bool in_tiles;    /* has written this world's window */
};

/* Opens the stream on stdout, and arranges that a failure aborts it. */
struct writer *writer_open(const struct program *program, struct stale *stale);
void writer_close(struct writer *writer);

/* For a world that no reader has passed on the start of. */
void writer_begin_world(struct writer *writer);

/* Takes the provenance from the options as they are now, and not when the head is written. */
void writer_fix_step(struct writer *writer);

/* These take the samples and rows of what they write. */
void writer_tile(struct writer *writer, struct world *world, struct tile *tile);
void writer_end_world(struct writer *writer, struct world *world);

#endif
