#include "terrain/drainage/level_heap.h"

#include <stdbool.h>

#include "core/memory.h"

static bool comes_first(struct level_entry a, struct level_entry b)
{
    return (a.level < b.level) | ((a.level == b.level) & (a.number < b.number));
}

static void rise(struct level_entry *entries, size_t at, struct level_entry entry)
{
    for (; at > 0 && comes_first(entry, entries[(at - 1) / 2]); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

void level_heap_push(struct level_heap *heap, float level, int number)
{
    heap->entries = mem_grow(heap->entries, heap->count + 1, sizeof *heap->entries);
    rise(heap->entries, heap->count++, (struct level_entry){level, number});
}

/* The gap sinks all the way before the last entry fills it, which spares a branch at each step. */
struct level_entry level_heap_pop(struct level_heap *heap)
{
    struct level_entry *entries = heap->entries;
    struct level_entry first = entries[0];
    size_t count = --heap->count;
    size_t gap = 0;

    for (size_t child = 1; child < count; child = 2 * gap + 1) {
        child += comes_first(entries[child + 1], entries[child]);
        entries[gap] = entries[child];
        gap = child;
    }
    if (gap < count)
        rise(entries, gap, entries[count]);
    return first;
}
