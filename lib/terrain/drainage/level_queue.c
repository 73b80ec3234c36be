#include "terrain/drainage/level_queue.h"

#include "core/memory.h"

enum { TRAY_ENTRIES = 15 };

/* A shelf is a chain of these, as are those not in use. Number 0 ends a chain. */
struct tray {
    int next, count;
    struct level_entry entries[TRAY_ENTRIES];
};

struct level_queue level_queue_new(float base, float span, int shelves)
{
    struct level_queue queue = {.base = base, .ring_size = 2, .tray_count = 1};

    while (queue.ring_size < shelves + 2)
        queue.ring_size *= 2;
    queue.ring = mem_alloc(queue.ring_size, sizeof *queue.ring);
    queue.shelves_per_level = span > 0 ? (double)shelves / span : 0;
    return queue;
}

void level_queue_free(struct level_queue *queue)
{
    level_heap_free(&queue->lowest);
    mem_free(queue->ring);
    mem_free(queue->trays);
}

/* Not rounded, and so of any size. */
static double shelf_of(const struct level_queue *queue, float level)
{
    return (level - queue->base) * queue->shelves_per_level;
}

static int add_tray(struct level_queue *queue, int next)
{
    int tray = queue->spare_tray;

    if (tray) {
        queue->spare_tray = queue->trays[tray].next;
    } else {
        tray = queue->tray_count++;
        queue->trays = mem_grow(queue->trays, queue->tray_count, sizeof *queue->trays);
    }
    queue->trays[tray].next = next;
    queue->trays[tray].count = 0;
    return tray;
}

/* What lies beyond the ring waits in the heap. */
void level_queue_push(struct level_queue *queue, float level, int number)
{
    double shelf = shelf_of(queue, level), next = (double)queue->shelf + 1;

    queue->count++;
    if (!(shelf >= next && shelf < next + queue->ring_size)) {
        level_heap_push(&queue->lowest, level, number);
        return;
    }
    int *first = &queue->ring[(int64_t)shelf & (queue->ring_size - 1)];
    if (!*first || queue->trays[*first].count == TRAY_ENTRIES)
        *first = add_tray(queue, *first);
    struct tray *tray = &queue->trays[*first];
    tray->entries[tray->count++] = (struct level_entry){level, number};
}

static void empty_next_shelf(struct level_queue *queue)
{
    int *first = &queue->ring[++queue->shelf & (queue->ring_size - 1)];

    while (*first) {
        struct tray *tray = &queue->trays[*first];
        int next = tray->next;
        __builtin_prefetch(&queue->trays[next]);
        for (int i = 0; i < tray->count; i++) {
            level_heap_push(&queue->lowest, tray->entries[i].level, tray->entries[i].number);
            if (queue->foresee)
                queue->foresee(queue->context, tray->entries[i].number);
        }
        tray->next = queue->spare_tray;
        queue->spare_tray = *first;
        *first = next;
    }
}

static bool heap_has_lowest(const struct level_queue *queue)
{
    const struct level_heap *heap = &queue->lowest;

    return heap->count == queue->count ||
           (heap->count &&
            shelf_of(queue, level_heap_first(heap).level) < (double)queue->shelf + 1);
}

struct level_entry level_queue_pop(struct level_queue *queue)
{
    while (!heap_has_lowest(queue))
        empty_next_shelf(queue);
    queue->count--;
    return level_heap_pop(&queue->lowest);
}
