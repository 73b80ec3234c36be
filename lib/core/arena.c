#include "core/arena.h"

#include <stdalign.h>
#include <string.h>

#include "core/memory.h"

enum { FIRST_BLOCK_BYTES = 2 << 10, DOUBLING_ENDS_AT_BYTES = 32 << 10 };

struct arena_block {
    struct arena_block *older;
    size_t used, room;
    alignas(max_align_t) char bytes[];
};

static void *take(struct arena *arena, size_t wanted)
{
    size_t bytes = (wanted + alignof(max_align_t) - 1) & -alignof(max_align_t);
    struct arena_block *block = arena->newest;

    if (!block || bytes > block->room - block->used) {
        size_t spare = block ? 2 * block->room : FIRST_BLOCK_BYTES;
        size_t room = bytes + (spare < DOUBLING_ENDS_AT_BYTES ? spare : DOUBLING_ENDS_AT_BYTES);
        block = mem_alloc_unset(1, sizeof *block + room);
        *block = (struct arena_block){.older = arena->newest, .room = room};
        arena->newest = block;
    }
    block->used += bytes;
    arena->total += bytes;
    return block->bytes + block->used - bytes;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    return memset(take(arena, count * size), 0, count * size);
}

void *arena_copy(struct arena *arena, const void *source, size_t bytes)
{
    return memcpy(take(arena, bytes), source, bytes);
}

char *arena_string(struct arena *arena, const char *string)
{
    return arena_copy(arena, string, strlen(string) + 1);
}

void arena_clear(struct arena *arena)
{
    struct arena_block *kept = arena->newest;

    if (!kept)
        return;
    while (kept->older) {
        struct arena_block *block = kept->older;
        kept->older = block->older;
        mem_free(block);
    }
    kept->used = 0;
    arena->total = 0;
}

void arena_free(struct arena *arena)
{
    arena_clear(arena);
    mem_free(arena->newest);
    arena->newest = NULL;
}
