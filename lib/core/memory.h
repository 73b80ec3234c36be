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

/* A parcel is a block that will probably be written to the output. If that is a pipe, all but small
 * ones are single-use: nothing will write to their bytes after mem_free, so the pipe can borrow the
 * pages, which costs a third as much as a copy. Large blocks are always single-use. */
enum { MEM_MIN_PARCEL_BYTES = 16 << 10 };

void *mem_parcel(size_t count, size_t size) __attribute__((returns_nonnull)); /* zeroed */
void *mem_parcel_unset(size_t count, size_t size) __attribute__((returns_nonnull));
void mem_parcels_go_to_pipe(void);
bool mem_is_single_use(const void *block);

#endif
