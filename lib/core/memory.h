/* Allocation that succeeds or ends the program. Release with mem_free, never with free. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Blocks are aligned to 64 bytes. Large ones sit on huge pages, which are cheap to touch. */
void *mem_alloc(size_t count, size_t size) __attribute__((returns_nonnull)); /* zeroed */
void *mem_alloc_unset(size_t count, size_t size) __attribute__((returns_nonnull));
void *mem_copy(const void *source, size_t count, size_t size) __attribute__((returns_nonnull));
void mem_free(void *block);

/* Returns `array`, which may be NULL, with room for `count` items; new room is not zeroed. The
 * room doubles, so appending is `list = mem_grow(list, n + 1, sizeof *list); list[n++] = item`. */
void *mem_grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

/* Has the C library keep freed memory for the next tile, and not hand it back to the system. */
void mem_prepare(void);

/* Whether the block has pages of its own, which nothing will write to after mem_free. */
bool mem_owns_pages(const void *block);

#endif
