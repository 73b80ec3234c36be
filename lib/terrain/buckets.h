/* A queue of cells by whole-number distance, for searches whose steps are short: Dial's buckets.
 * Cells of one distance come out in the order in which they went in. */
#ifndef TERRAIN_BUCKETS_H
#define TERRAIN_BUCKETS_H

#include <stdbool.h>
#include <stddef.h>

struct bucket {
    int *cells;
    size_t count, room;
};

struct buckets {
    struct bucket *ring;
    unsigned size;
    unsigned long long distance; /* of the bucket last taken */
};

/* `size` is a power of two, above the longest step. */
struct buckets buckets_new(unsigned size);
void buckets_free(struct buckets *buckets);

void bucket_grow(struct bucket *bucket);

/* Adds a cell that is `step` further on than the bucket last taken; `step` is at least 1. */
static inline void buckets_add(struct buckets *buckets, unsigned step, int cell)
{
    struct bucket *bucket = &buckets->ring[(buckets->distance + step) & (buckets->size - 1)];

    if (bucket->count == bucket->room)
        bucket_grow(bucket);
    bucket->cells[bucket->count++] = cell;
}

/* Takes out the nearest cells, which are lent until the next call. False if there are none. */
bool buckets_take(struct buckets *buckets, struct bucket *nearest);

#endif
