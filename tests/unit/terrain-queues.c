#include <math.h>

#include "check.h"
#include "core/geometry.h"
#include "core/memory.h"
#include "core/random.h"
#include "terrain/drainage/level_queue.h"
#include "terrain/drainage/level_sort.h"

enum { TRIALS = 100, ENTRIES = 400 };

static struct random dice = {11};

struct list {
    struct level_entry entries[ENTRIES];
    int count;
};

static struct level_entry take_lowest(struct list *list)
{
    struct level_entry *lowest = list->entries;

    for (struct level_entry *at = list->entries; at < list->entries + list->count; at++)
        if (at->level < lowest->level ||
            (at->level == lowest->level && at->number < lowest->number))
            lowest = at;
    struct level_entry taken = *lowest;
    *lowest = list->entries[--list->count];
    return taken;
}

static bool are_alike(struct level_entry a, struct level_entry b)
{
    return a.level == b.level && !signbit(a.level) == !signbit(b.level) && a.number == b.number;
}

static float some_level(int step)
{
    static const float oddities[] = {0, -0.0F, 1, INFINITY, -INFINITY, 1e30F, -1e-40F};
    uint32_t pick = random_below(&dice, 4 * COUNT_OF(oddities));

    return pick < COUNT_OF(oddities) ? oddities[pick]
                                     : 9 * random_unit(&dice) + (float)step / 20 - 6;
}

static void entries_come_out_by_level_and_then_number_whatever_the_shelves(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct level_queue queue = level_queue_new((float)(trial % 3), (float)(trial % 11), trial);
        struct level_heap heap = {0};
        struct list list = {0};

        for (int step = 0; step < ENTRIES || list.count > 0;) {
            if (list.count > 0 && (step == ENTRIES || random_below(&dice, 3) == 0)) {
                struct level_entry lowest = take_lowest(&list);
                CHECK(are_alike(level_heap_pop(&heap), lowest));
                CHECK(are_alike(level_queue_pop(&queue), lowest));
                continue;
            }
            struct level_entry entry = {some_level(step), step * 77 % ENTRIES};
            list.entries[list.count++] = entry;
            level_heap_push(&heap, entry.level, entry.number);
            level_queue_push(&queue, entry.level, entry.number);
            step++;
        }
        CHECK(heap.count == 0 && queue.count == 0);
        level_heap_free(&heap);
        level_queue_free(&queue);
    }
}

static void a_sort_lists_the_cells_above_its_floor_as_a_heap_would(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct field levels = field_new(1 + trial % 7, 1 + trial);
        int *cells = mem_alloc(field_cells(levels), sizeof *cells);
        float floor = trial % 3 ? -2 : -INFINITY;
        struct level_heap heap = {0};

        for (int cell = 0; cell < (int)field_cells(levels); cell++) {
            float level = some_level(cell);
            levels.values[cell] = trial % 2 ? level : clamp_float(level, -5, 20);
            if (levels.values[cell] > floor)
                level_heap_push(&heap, levels.values[cell], cell);
        }
        CHECK(level_sort(levels, floor, cells) == (int)heap.count);
        for (int i = 0; heap.count > 0; i++)
            CHECK(cells[i] == level_heap_pop(&heap).number);
        level_heap_free(&heap);
        mem_free(cells);
        field_free(levels);
    }
}

int main(void)
{
    RUN(entries_come_out_by_level_and_then_number_whatever_the_shelves);
    RUN(a_sort_lists_the_cells_above_its_floor_as_a_heap_would);
    return check_finish();
}
