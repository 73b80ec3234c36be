/* Many small allocations that are released together. Start it as {0}. */
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include <stddef.h>

struct arena {
    struct arena_block *newest;
    size_t total; /* bytes handed out */
};

void *arena_alloc(struct arena *arena, size_t count, size_t size); /* zeroed */
void *arena_copy(struct arena *arena, const void *source, size_t bytes);
char *arena_string(struct arena *arena, const char *string);

/* Releases all that was handed out. arena_clear keeps some memory for the next use. */
void arena_clear(struct arena *arena);
void arena_free(struct arena *arena);

#endif
