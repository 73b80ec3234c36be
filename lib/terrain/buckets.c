#include "terrain/buckets.h"

#include "core/memory.h"

struct buckets buckets_new(unsigned size)
{
    return (struct buckets){mem_alloc(size, sizeof(struct bucket)), size, 0};
}

void buckets_free(struct buckets *buckets)
{
    for (unsigned i = 0; i < buckets->size; i++)
        mem_free(buckets->ring[i].cells);
    mem_free(buckets->ring);
}

void bucket_grow(struct bucket *bucket)
{
    bucket->room = 2 * bucket->room + 16;
    bucket->cells = mem_grow(bucket->cells, bucket->room, sizeof *bucket->cells);
}

bool buckets_take(struct buckets *buckets, struct bucket *nearest)
{
    for (unsigned step = 1; step < buckets->size; step++) {
        struct bucket *bucket = &buckets->ring[(buckets->distance + step) & (buckets->size - 1)];

        if (bucket->count > 0) {
            buckets->distance += step;
            *nearest = *bucket;
            bucket->count = 0;
            return true;
        }
    }
    return false;
}
