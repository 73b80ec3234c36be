/* The active cells of a growing maze, in two orders at once: by slot and by age.
 *
 * In a large maze they far outgrow the cache, and most are shut in, waiting for a random pick to
 * retire them. So retiring a cell only writes to its slot, and never waits to read it: its entry in
 * the order of age is left to go stale, and a bit tells whether it is known to be shut in. */
#ifndef MAZE_ACTIVE_H
#define MAZE_ACTIVE_H

#include <stdbool.h>
#include <stdint.h>

struct maze_active {
    uint32_t count, room;
    uint32_t *cells;   /* by slot */
    uint32_t *ranks;   /* by slot: where it stands in by_age; 0 once the slot is empty */
    uint64_t *shut_in; /* by slot, a bit each; the grower sets them when it likes */
    uint32_t *by_age;  /* slots, oldest first from index 1; stale unless the rank agrees */
    uint32_t top;      /* the last index of by_age in use */
};

enum {
    MAZE_WORD_BITS = 64,
    MAZE_AGES_AHEAD = 12, /* how far down the order of age to fetch ahead */
};

/* These pass the whole struct, so that the grower's copy can stay in registers. */
struct maze_active maze_active_new(int area);
struct maze_active maze_active_with_room(struct maze_active active);
void maze_active_free(struct maze_active active);

static inline void maze_active_add(struct maze_active *active, uint32_t cell)
{
    if (active->top == active->room)
        *active = maze_active_with_room(*active);
    uint32_t slot = active->count++;
    active->cells[slot] = cell;
    active->ranks[slot] = ++active->top;
    active->by_age[active->top] = slot;
}

static inline bool maze_active_is_shut_in(const struct maze_active *active, uint32_t slot)
{
    return active->shut_in[slot / MAZE_WORD_BITS] >> slot % MAZE_WORD_BITS & 1;
}

/* The last slot's cell moves into the hole. */
static inline void maze_active_retire(struct maze_active *active, uint32_t slot)
{
    uint32_t last = --active->count, rank = active->ranks[last];

    active->cells[slot] = active->cells[last];
    active->ranks[slot] = rank;
    active->by_age[rank] = slot;
    active->ranks[last] = 0;
    active->shut_in[slot / MAZE_WORD_BITS] &= ~(UINT64_C(1) << slot % MAZE_WORD_BITS);
    active->shut_in[last / MAZE_WORD_BITS] &= ~(UINT64_C(1) << last % MAZE_WORD_BITS);
}

static inline void maze_active_prefetch(const struct maze_active *active, uint32_t slot)
{
    __builtin_prefetch(&active->cells[slot]);
    __builtin_prefetch(&active->ranks[slot]);
}

/* The youngest cell's slot, which it leaves at by_age[top]. There must be one. */
static inline uint32_t maze_active_youngest(struct maze_active *active)
{
    for (;; active->top--) {
        uint32_t slot = active->by_age[active->top];
        uint32_t ahead = active->top > MAZE_AGES_AHEAD ? active->top - MAZE_AGES_AHEAD : 1;
        maze_active_prefetch(active, active->by_age[ahead]);
        if (active->ranks[slot] == active->top)
            return slot;
    }
}

#endif
