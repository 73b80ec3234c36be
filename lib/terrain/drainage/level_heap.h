/* Numbered things, taken lowest level first, and then lowest number. Start it as {0}. */
#ifndef TERRAIN_DRAINAGE_LEVEL_HEAP_H
#define TERRAIN_DRAINAGE_LEVEL_HEAP_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define LEVEL_SIGN 0x80000000U

struct level_entry {
    float level;
    int number; /* 0 or more */
};

struct level_heap {
    uint64_t *keys;
    size_t count, room;
};

/* Ranks sort as their levels do, and the two zeros share one. */
static inline uint32_t level_rank(float level)
{
    uint32_t bits;

    memcpy(&bits, &level, sizeof bits);
    return bits & LEVEL_SIGN ? LEVEL_SIGN - (bits ^ LEVEL_SIGN) : LEVEL_SIGN + bits;
}

void level_heap_push(struct level_heap *heap, float level, int number);
struct level_entry level_heap_first(const struct level_heap *heap);
struct level_entry level_heap_pop(struct level_heap *heap);
void level_heap_free(struct level_heap *heap);

#endif
