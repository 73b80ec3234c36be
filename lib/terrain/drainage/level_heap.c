#include "terrain/drainage/level_heap.h"

#include <math.h>

#include "core/memory.h"

/* Each key has four children. NO_KEY stands for those that are not there. */
enum { CHILDREN = 4 };

#define NO_KEY UINT64_MAX

/* Keys sort as their entries do. Zero has one place in the order, so its sign goes last. */
static uint64_t key_of(float level, int number)
{
    return (uint64_t)level_rank(level) << 32 | (uint32_t)number << 1 | (signbit(level) != 0);
}

static struct level_entry entry_of(uint64_t key)
{
    uint32_t rank = (uint32_t)(key >> 32);
    uint32_t bits = key & 1 ? LEVEL_SIGN | (LEVEL_SIGN - rank) : rank - LEVEL_SIGN;
    struct level_entry entry = {.number = (int)((uint32_t)key >> 1)};

    memcpy(&entry.level, &bits, sizeof bits);
    return entry;
}

static void rise(uint64_t *keys, size_t at, uint64_t key)
{
    for (; at > 0 && key < keys[(at - 1) / CHILDREN]; at = (at - 1) / CHILDREN)
        keys[at] = keys[(at - 1) / CHILDREN];
    keys[at] = key;
}

void level_heap_push(struct level_heap *heap, float level, int number)
{
    if (heap->count + CHILDREN >= heap->room) {
        heap->room = 2 * (heap->count + CHILDREN);
        heap->keys = mem_grow(heap->keys, heap->room, sizeof *heap->keys);
        for (size_t at = heap->count; at < heap->room; at++)
            heap->keys[at] = NO_KEY;
    }
    rise(heap->keys, heap->count++, key_of(level, number));
}

struct level_entry level_heap_first(const struct level_heap *heap)
{
    return entry_of(heap->keys[0]);
}

/* The gap sinks all the way before the last key fills it, which spares a branch at each step. */
struct level_entry level_heap_pop(struct level_heap *heap)
{
    uint64_t *keys = heap->keys;
    size_t count = --heap->count, gap = 0;
    uint64_t first = keys[0], last = keys[count];

    keys[count] = NO_KEY;
    for (size_t child = 1; child < count; child = CHILDREN * gap + 1) {
        const uint64_t *four = keys + child;
        uint64_t left = four[1] < four[0] ? four[1] : four[0];
        uint64_t right = four[3] < four[2] ? four[3] : four[2];
        size_t of_left = four[1] < four[0], of_right = 2 + (four[3] < four[2]);
        keys[gap] = right < left ? right : left;
        gap = child + of_left + ((of_right - of_left) & -(size_t)(right < left));
    }
    if (gap < count)
        rise(keys, gap, last);
    return entry_of(first);
}

void level_heap_free(struct level_heap *heap)
{
    mem_free(heap->keys);
}
