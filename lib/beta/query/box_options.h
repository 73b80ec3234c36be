/* The options that name a part of a world in blocks. For programs: a wrong one ends the program. */
#ifndef BETA_QUERY_BOX_OPTIONS_H
#define BETA_QUERY_BOX_OPTIONS_H

#include "beta/query/box.h"
#include "core/options.h"

struct corners {
    struct place from, to;
};

struct box_request {
    struct corners corners;
    struct range heights;
    int radius;
};

/* clang-format off */
#define CORNER_DEFAULTS {{INT32_MIN, INT32_MIN}, {INT32_MIN, INT32_MIN}}
#define CORNER_OPTIONS(corners)                                                                    \
    OPTION_PLACE("from", &(corners).from, -BLOCK_LIMIT, BLOCK_LIMIT - 1, "one corner, in blocks"), \
    OPTION_PLACE("to", &(corners).to, -BLOCK_LIMIT, BLOCK_LIMIT - 1,                               \
                 "the opposite corner, included")

#define BOX_DEFAULTS {CORNER_DEFAULTS, {0, CHUNK_HEIGHT - 1}, -1}
#define BOX_OPTIONS(request)                                                 \
    CORNER_OPTIONS((request).corners),                                       \
    OPTION_RANGE("heights", &(request).heights, "the lowest and highest y"), \
    OPTION_INT("near-spawn", &(request).radius, 0, BLOCK_LIMIT,              \
               "only columns this many blocks from the spawn")
/* clang-format on */

/* The area between the corners. Returns false if none were given. */
bool corners_area(const struct corners *corners, struct area *area);

/* The chunks that hold that area, as a window in place of --at and --size. */
bool corners_chunks(const struct corners *corners, struct area *chunks);

/* Fails if something placed at `wanted` would miss the window altogether. */
void box_check_meets(struct area window, struct area wanted, const char *what);

/* What the options ask for, within this world's window. */
struct box box_requested(const struct box_request *request, const struct world *world);

#endif
