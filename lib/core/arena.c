#include "core/arena.h"

#include <stdalign.h>
#include <string.h>

#include "core/memory.h"

enum { FIRST_BLOCK_BYTES = 2048 };

struct arena_block {
    struct arena_block *older;
    size_t used, room;
    alignas(max_align_t) char bytes[];
};

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t bytes = (count * size + alignof(max_align_t) - 1) & -alignof(max_align_t);
    struct arena_block *block = arena->newest;

    if (!block || bytes > block->room - block->used) {
        size_t room = bytes + (block ? 2 * block->room : FIRST_BLOCK_BYTES);
        block = mem_alloc_unset(1, sizeof *block + room);
        *block = (struct arena_block){.older = arena->newest, .room = room};
        arena->newest = block;
    }
    block->used += bytes;
    arena->total += bytes;
    return memset(block->bytes + block->used - bytes, 0, bytes);
}

char *arena_string(struct arena *arena, const char *string)
{
    size_t size = strlen(string) + 1;

    return memcpy(arena_alloc(arena, size, 1), string, size);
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
