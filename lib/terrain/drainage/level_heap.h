/* Numbered things, taken lowest level first, and then lowest number. Start it as {0}. */
#ifndef TERRAIN_DRAINAGE_LEVEL_HEAP_H
#define TERRAIN_DRAINAGE_LEVEL_HEAP_H

#include <stddef.h>

struct level_entry {
    float level;
    int number;
};

struct level_heap {
    struct level_entry *entries; /* for the owner to mem_free */
    size_t count;
};

void level_heap_push(struct level_heap *heap, float level, int number);
struct level_entry level_heap_pop(struct level_heap *heap);

#endif
