/* Which chunks a user asks for: the options of a Beta pipeline's first stage that say where. */
#ifndef BETA_STREAM_REQUEST_H
#define BETA_STREAM_REQUEST_H

#include <limits.h>

#include "beta/query/box_options.h"

enum {
    REGION_LIMIT = CHUNK_LIMIT / REGION_SIDE,
    NO_REGION = INT_MIN,
    FULL_MARGIN = 5, /* no halo is wider */
};

/* Start it as WINDOW_DEFAULTS. */
struct window_options {
    const char *at;
    struct size size;
    struct corners corners;
    struct place region;
    int margin;
};

/* clang-format off */
#define WINDOW_DEFAULTS {"0,0", {16, 16}, CORNER_DEFAULTS, {NO_REGION, NO_REGION}, FULL_MARGIN}

#define WINDOW_OPTIONS(window)                                                          \
    OPTION_TEXT("at", &(window).at, "X,Z",                                              \
                "the north-west chunk; \"spawn\" centres the window there"),            \
    OPTION_SIZE("size", &(window).size, 1, 2 * CHUNK_LIMIT, "the window, in chunks"),   \
    CORNER_OPTIONS((window).corners),                                                   \
    OPTION_PLACE("region", &(window).region, -REGION_LIMIT, REGION_LIMIT - 1,           \
                 "grow only this region's share of the window"),                        \
    OPTION_INT("margin", &(window).margin, 0, FULL_MARGIN,                              \
               "the most chunks of halo; 0 will do until populate")
/* clang-format on */

/* In chunks. */
struct beta_request {
    struct area whole;  /* what was asked for */
    struct area window; /* the part of that in --region, or all of it */
    struct area extent; /* the window and its halo */
    bool is_region;
};

/* Fails if the options disagree. Call it before the first world, whose provenance it settles. */
void window_options_settle(struct window_options *options, bool wants_halo);

/* `spawn` is in blocks. */
struct beta_request beta_request_for(const struct window_options *options, struct place spawn);

#endif
