/* Reads the worlds of a stream, and passes on what the program does not hold. */
#ifndef CORE_STREAM_READER_H
#define CORE_STREAM_READER_H

#include "core/program.h"
#include "core/spool.h"
#include "core/stream/record.h"
#include "core/stream/stale.h"
#include "core/world.h"

struct reader {
    const struct program *program;
    struct stale *stale;
    struct inlet *inlet;
    struct record record;
    bool has_opened; /* has met an opening line */
    bool in_stream;  /* and not yet its "end stream" */
    bool in_tiles;   /* has met this world's window, and not yet its end */
    struct area window;
    struct area last;   /* the last tile of the window so far */
    struct spool *copy; /* if the program selects: the world's bytes so far, as they came */
};

/* Reads a world as far as its tiles. Returns false if the input has ended, whole. */
bool reader_head(struct reader *reader, struct world *world);

/* The world's next tile; or NULL, having read its tail. */
struct tile *reader_tile(struct reader *reader, struct world *world);

#endif
