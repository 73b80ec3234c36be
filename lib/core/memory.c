#include "core/memory.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/fail.h"
#include "core/guest.h"
#include "core/pages.h"

enum {
    ALIGNMENT = 64,
    FIRST_BYTES = 3 * HUGE_PAGE_BYTES / 4,
};

/* AddressSanitizer can guard only what comes from malloc, and must be told of our padding. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GUARDED
#endif
#endif
#if defined(GUARDED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define HEAP_ONLY true
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define HEAP_ONLY false
#endif

/* Sits just before each block. One of the first two pointers is NULL. */
struct header {
    void *from_malloc;
    struct mapping *mapping;
    size_t room;
    struct header *older, *newer; /* in the ring of a ledger, or NULL */
};

static bool parcels_go_to_pipe;
static _Thread_local struct header ledger;

static struct header *header_of(const void *block)
{
    return (struct header *)block - 1;
}

static void enter_in_ledger(struct header *header)
{
    header->older = ledger.older;
    header->newer = &ledger;
    header->older->newer = header;
    ledger.older = header;
}

static void strike_from_ledger(const struct header *header)
{
    header->older->newer = header->newer;
    header->newer->older = header->older;
}

void mem_open_ledger(void)
{
    ledger.older = ledger.newer = &ledger;
}

void mem_close_ledger(bool frees_blocks)
{
    for (struct header *header = ledger.older, *older; header != &ledger; header = older) {
        older = header->older;
        header->older = header->newer = NULL;
        if (frees_blocks)
            mem_free(header + 1);
    }
    ledger.older = ledger.newer = NULL;
}

static _Noreturn void out_of_memory(size_t count, size_t size)
{
    fail("out of memory for %.0f MB more; ask for a smaller size",
         (double)count * (double)size / 1e6 + 0.5);
}

static char *take_from_pages(struct header *header)
{
    char *piece = pages_take(PAGES_LABEL_BYTES + header->room, &header->mapping);

    return piece ? piece + PAGES_LABEL_BYTES : NULL;
}

static char *take_from_heap(struct header *header)
{
    char *base = header->from_malloc = malloc(sizeof *header + ALIGNMENT + header->room);

    if (!base)
        return NULL;
    char *block = base + sizeof *header + -(uintptr_t)(base + sizeof *header) % ALIGNMENT;
    ASAN_POISON_MEMORY_REGION(block + header->room, base + sizeof *header + ALIGNMENT - block);
    return block;
}

/* A small job spends more time on page faults than on its work, so its first blocks share one huge
 * page. After those, the heap's reuse of freed blocks is worth more. */
static bool deserves_pages(size_t bytes, bool is_parcel)
{
    static atomic_size_t bytes_so_far;

    if (bytes < MEM_MIN_PARCEL_BYTES)
        return false;
    return bytes >= HUGE_PAGE_BYTES || (is_parcel && parcels_go_to_pipe) ||
           atomic_fetch_add(&bytes_so_far, bytes) + bytes < FIRST_BYTES;
}

static void *allocate(size_t count, size_t size, bool is_parcel)
{
    struct header header = {0};

    if (__builtin_mul_overflow(count, size, &header.room) || header.room > SIZE_MAX / 4)
        out_of_memory(count, size);
    bool wants_pages = deserves_pages(header.room, is_parcel);
    char *block = wants_pages && !HEAP_ONLY ? take_from_pages(&header) : take_from_heap(&header);
    if (!block)
        out_of_memory(count, size);
    *header_of(block) = header;
    if (ledger.older)
        enter_in_ledger(header_of(block));
    return block;
}

static void *zeroed(void *block)
{
    return mem_is_single_use(block) ? block : memset(block, 0, header_of(block)->room);
}

void *mem_alloc(size_t count, size_t size)
{
    return zeroed(allocate(count, size, false));
}

void *mem_alloc_unset(size_t count, size_t size)
{
    return allocate(count, size, false);
}

void *mem_parcel(size_t count, size_t size)
{
    return zeroed(allocate(count, size, true));
}

void *mem_parcel_unset(size_t count, size_t size)
{
    return allocate(count, size, true);
}

void mem_parcels_go_to_pipe(void)
{
    parcels_go_to_pipe = true;
}

bool mem_is_single_use(const void *block)
{
    return header_of(block)->mapping != NULL;
}

void *mem_copy(const void *source, size_t count, size_t size)
{
    void *block = mem_alloc_unset(count, size);

    return count ? memcpy(block, source, count * size) : block;
}

/* Apart, so that the usual call of mem_grow, which finds room enough, stays light. */
__attribute__((noinline)) static void *regrow(void *array, size_t needed)
{
    size_t room = array ? header_of(array)->room : 0, doubled = 2 * room + ALIGNMENT;
    void *grown = mem_alloc_unset(needed > doubled ? needed : doubled, 1);

    if (array && mem_is_single_use(array))
        pages_move(grown, array, room);
    else if (array)
        memcpy(grown, array, room);
    mem_free(array);
    return grown;
}

void *mem_grow(void *array, size_t count, size_t size)
{
    size_t needed;

    if (__builtin_mul_overflow(count, size, &needed))
        out_of_memory(count, size);
    return array && needed <= header_of(array)->room ? array : regrow(array, needed);
}

void mem_free(void *block)
{
    if (!block)
        return;
    struct header header = *header_of(block);
    if (header.older)
        strike_from_ledger(&header);
    if (header.mapping)
        pages_release(header.mapping);
    else
        free(header.from_malloc);
}
