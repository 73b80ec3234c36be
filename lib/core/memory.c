#include "core/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "core/fail.h"

enum {
    ALIGNMENT = 64,
    HUGE_PAGE = 2 << 20,
};

/* AddressSanitizer can guard only what comes from malloc, and must be told of our padding. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GUARDED
#endif
#endif
#if defined(GUARDED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define OWN_PAGES_FROM SIZE_MAX
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define OWN_PAGES_FROM HUGE_PAGE
#endif

/* Sits just before each block. */
struct header {
    void *base;
    size_t mapped; /* bytes, or 0 if `base` is from malloc */
    size_t room;
};

static struct header *header_of(const void *block)
{
    return (struct header *)block - 1;
}

static char *align_up(char *address, size_t alignment)
{
    return address + (-(uintptr_t)address & (alignment - 1));
}

static _Noreturn void out_of_memory(size_t count, size_t size)
{
    fail("out of memory for %.0f MB more; ask for a smaller size",
         (double)count * (double)size / 1e6 + 0.5);
}

static char *map_pages(struct header *header)
{
    size_t whole_pages = (ALIGNMENT + header->room + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;

    header->mapped = whole_pages + HUGE_PAGE;
    header->base =
        mmap(NULL, header->mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (header->base == MAP_FAILED)
        return NULL;
    char *first_page = align_up(header->base, HUGE_PAGE);
#ifdef MADV_HUGEPAGE
    madvise(first_page, whole_pages, MADV_HUGEPAGE);
#endif
    return first_page + ALIGNMENT;
}

static char *take_from_heap(struct header *header)
{
    char *base = header->base = malloc(sizeof *header + ALIGNMENT + header->room);

    if (!base)
        return NULL;
    char *block = align_up(base + sizeof *header, ALIGNMENT);
    ASAN_POISON_MEMORY_REGION(block + header->room, base + sizeof *header + ALIGNMENT - block);
    return block;
}

void *mem_alloc_unset(size_t count, size_t size)
{
    struct header header = {0};

    if (__builtin_mul_overflow(count, size, &header.room) || header.room > SIZE_MAX / 4)
        out_of_memory(count, size);
    char *block = header.room >= OWN_PAGES_FROM ? map_pages(&header) : take_from_heap(&header);
    if (!block)
        out_of_memory(count, size);
    *header_of(block) = header;
    return block;
}

void *mem_alloc(size_t count, size_t size)
{
    void *block = mem_alloc_unset(count, size);

    return mem_owns_pages(block) ? block : memset(block, 0, count * size);
}

void *mem_copy(const void *source, size_t count, size_t size)
{
    void *block = mem_alloc_unset(count, size);

    return count ? memcpy(block, source, count * size) : block;
}

void *mem_grow(void *array, size_t count, size_t size)
{
    size_t room = array ? header_of(array)->room : 0;
    size_t needed;

    if (__builtin_mul_overflow(count, size, &needed))
        out_of_memory(count, size);
    if (array && needed <= room)
        return array;
    size_t doubled = 2 * room + ALIGNMENT;
    void *grown = mem_alloc_unset(needed > doubled ? needed : doubled, 1);
    if (array)
        memcpy(grown, array, room);
    mem_free(array);
    return grown;
}

void mem_free(void *block)
{
    if (!block)
        return;
    struct header header = *header_of(block);
    if (header.mapped)
        munmap(header.base, header.mapped);
    else
        free(header.base);
}

void mem_prepare(void)
{
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, 32 * HUGE_PAGE);
    mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE);
#endif
}

bool mem_owns_pages(const void *block)
{
    return header_of(block)->mapped != 0;
}
