/* The public stream: a cursor over core/stream.h. */
#ifndef WORLDPIPE_STAGE_H
#define WORLDPIPE_STAGE_H

#include "core/stream.h"
#include "worldpipe/worldpipe.h"

struct wp_stream {
    struct program program;
    struct option_rule *rules;
    struct stream *stream;
    struct world *world; /* NULL before the first, and after the last */
    struct tile *part;   /* its map, a tile or its tail */
    int tiles_taken;
    struct arena lent; /* lasts as long as the part */
};

/* Fails if there is no world in hand. */
struct world *stage_world(const struct wp_stream *stream);

#endif
