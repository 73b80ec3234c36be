/* The active cells of a growing maze, in two orders at once: by slot and by age.
 *
 * In a large maze they far outgrow the cache, and most are shut in, waiting for a random pick to
 * retire them. So retiring a cell only writes to its slot, and never waits to read it: its entry in
 * the order of age is left to go stale, and a bit tells whether it is known to be shut in. */
#ifndef MAZE_ACTIVE_H
#define MAZE_ACTIVE_H

#include <stdbool.h>
#include <stdint.h>

struct maze_slot {
    uint32_t cell;
    uint32_t rank; /* where it stands in by_age; 0 once the slot is empty */
};

struct maze_active {
    uint32_t count, room;
    struct maze_slot *slots;
    uint64_t *shut_in; /* by slot, a bit each; the grower sets them when it likes */
    uint32_t *by_age;  /* slots, oldest first from index 1; stale unless the rank agrees */
    uint32_t top;      /* the last index of by_age in use */
};

enum {
    MAZE_WORD_BITS = 64,
    MAZE_AGES_AHEAD = 12, /* how far down the order of age to fetch ahead */
};

static inline bool maze_bit(const uint64_t *words, uint32_t index)
{
    return words[index / MAZE_WORD_BITS] >> index % MAZE_WORD_BITS & 1;
}

static inline void maze_set_bit(uint64_t *words, uint32_t index, bool value)
{
    uint64_t *word = &words[index / MAZE_WORD_BITS];
    unsigned place = index % MAZE_WORD_BITS;

    *word = (*word & ~(UINT64_C(1) << place)) | (uint64_t)value << place;
}

/* These pass the whole struct, so that the grower's copy can stay in registers. */
struct maze_active maze_active_new(int area);
struct maze_active maze_active_with_room(struct maze_active active);
void maze_active_free(struct maze_active active);

static inline void maze_active_add(struct maze_active *active, uint32_t cell)
{
    if (active->top == active->room)
        *active = maze_active_with_room(*active);
    uint32_t slot = active->count++;
    active->slots[slot] = (struct maze_slot){cell, ++active->top};
    active->by_age[active->top] = slot;
}

/* The last slot's cell moves into the hole. */
static inline void maze_active_retire(struct maze_active *active, uint32_t slot)
{
    uint32_t last = --active->count;
    struct maze_slot moved = active->slots[last];

    active->slots[slot] = moved;
    active->by_age[moved.rank] = slot;
    active->slots[last].rank = 0;
    maze_set_bit(active->shut_in, slot, maze_bit(active->shut_in, last));
    maze_set_bit(active->shut_in, last, false);
}

/* The youngest cell's slot, which it leaves at by_age[top]. There must be one. */
static inline uint32_t maze_active_youngest(struct maze_active *active)
{
    for (;; active->top--) {
        uint32_t slot = active->by_age[active->top];
        uint32_t ahead = active->top > MAZE_AGES_AHEAD ? active->top - MAZE_AGES_AHEAD : 1;
        __builtin_prefetch(&active->slots[active->by_age[ahead]]);
        if (active->slots[slot].rank == active->top)
            return slot;
    }
}

#endif
