/* A source: a chunk in which cave systems start.
 *
 * The game draws a source's caves afresh for every chunk that it carves. A tunnel that gives up on
 * that chunk before its fork never draws its branches' seeds, so all the later ones come out
 * differently. That is why caves can end in a flat wall, and why each chunk needs its own list. */
#ifndef BETA_CAVES_SOURCE_H
#define BETA_CAVES_SOURCE_H

#include "beta/caves/trace.h"
#include "beta/exact/seed.h"

enum {
    SOURCE_REACH = 8, /* in chunks, along each axis */
    SOURCE_SPAN = 2 * SOURCE_REACH + 1,
};

struct trace_list {
    const struct trace *const *traces;
    int count;
};

/* All places here are in chunks. Returns NULL if no cave starts in this one. */
struct cave_source *cave_source_new(const struct chunk_seeder *seeder, enum dimension dimension,
                                    int x, int z);
void cave_source_free(struct cave_source *source);

/* Lists the traces that may dig in each chunk of a row, from `west` to `east`, within its reach. */
void cave_source_plan_row(struct cave_source *source, int west, int east, int z);

/* The list for one of those chunks, in the order of digging. It lasts until the next plan. */
struct trace_list cave_source_traces(const struct cave_source *source, int x);

#endif
