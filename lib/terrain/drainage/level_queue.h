/* A level_heap for a search that mostly climbs, at a cost that does not grow with its size. Entries
 * wait unsorted in a ring of shelves, by level, and only the lowest shelf's are in the heap. They
 * come out in the heap's order whatever the shelves, which are a matter of speed alone. */
#ifndef TERRAIN_DRAINAGE_LEVEL_QUEUE_H
#define TERRAIN_DRAINAGE_LEVEL_QUEUE_H

#include <stdbool.h>

#include "terrain/drainage/level_heap.h"

struct level_queue {
    size_t count;
    struct level_heap lowest;
    double base, shelves_per_level;
    int64_t shelf; /* the last that was emptied into the heap */
    int *ring;     /* each shelf's first tray, or 0 */
    int ring_size;
    struct tray *trays;
    int tray_count, spare_tray;

    /* If not NULL, this hears of each entry a little before it comes out. */
    void (*foresee)(const void *context, int number);
    const void *context;
};

/* Levels start near `base`, and those that wait at one time are within `span` of each other. A few
 * entries to each of the `shelves` is best. */
struct level_queue level_queue_new(float base, float span, int shelves);
void level_queue_free(struct level_queue *queue);

void level_queue_push(struct level_queue *queue, float level, int number);
struct level_entry level_queue_pop(struct level_queue *queue);

#endif
