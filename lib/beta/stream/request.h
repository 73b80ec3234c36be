/* Which chunks a user asks for: the options of a Beta pipeline's first stage that say where. */
#ifndef BETA_STREAM_REQUEST_H
#define BETA_STREAM_REQUEST_H

#include "core/options.h"

/* For OPTION_TABLE. */
extern const struct option_rule beta_request_options[];

/* In chunks. */
struct beta_request {
    struct area whole;  /* what was asked for */
    struct area window; /* the part of that in --region, or all of it */
    struct area extent; /* the window and its halo */
    bool is_region;
};

/* Fails if the options disagree. Call it before the first world, whose provenance it settles. */
void beta_request_check(bool wants_halo);

/* `spawn` is in blocks. */
struct beta_request beta_request_for(struct place spawn);

#endif
