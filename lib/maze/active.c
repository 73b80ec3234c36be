#include "maze/active.h"

#include <string.h>

#include "core/maths.h"
#include "core/memory.h"

/* Room costs nothing until it is used, but address space may be limited too. */
enum { MAX_FIRST_ROOM = 1 << 25 };

static size_t words_for(uint32_t slots)
{
    return (slots + MAZE_WORD_BITS - 1) / MAZE_WORD_BITS;
}

static struct maze_active resized(struct maze_active active, uint32_t room)
{
    size_t had = words_for(active.room), words = words_for(room);

    active.room = room;
    active.slots = mem_grow(active.slots, room, sizeof *active.slots);
    active.by_age = mem_grow(active.by_age, (size_t)room + 1, sizeof *active.by_age);
    active.shut_in = mem_grow(active.shut_in, words, sizeof *active.shut_in);
    memset(active.shut_in + had, 0, (words - had) * sizeof *active.shut_in);
    return active;
}

struct maze_active maze_active_new(int area)
{
    return resized((struct maze_active){0}, min_int(area - area / 3, MAX_FIRST_ROOM));
}

/* Drops the stale entries of by_age, and takes more room only if that frees too little. */
struct maze_active maze_active_with_room(struct maze_active active)
{
    uint32_t kept = 0;

    for (uint32_t rank = 1; rank <= active.top; rank++) {
        uint32_t slot = active.by_age[rank];
        if (active.slots[slot].rank != rank)
            continue;
        active.by_age[++kept] = slot;
        active.slots[slot].rank = kept;
    }
    active.top = kept;
    return kept < active.room - active.room / 8 ? active : resized(active, 2 * active.room);
}

void maze_active_free(struct maze_active active)
{
    mem_free(active.slots);
    mem_free(active.shut_in);
    mem_free(active.by_age);
}
