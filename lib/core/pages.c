#include "core/pages.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#include "core/system.h"

/* Sits before its first huge page, with the label of its first piece. So no huge page is cleared
 * until it is used, and then by the thread that uses it. */
struct mapping {
    _Alignas(64) void *base;
    size_t bytes, used;
    atomic_int holders;
};

static size_t round_up(size_t bytes, size_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

/* The caller is its one holder. `room` includes a label. */
static struct mapping *map(size_t room)
{
    const size_t lead = sizeof(struct mapping) + PAGES_LABEL_BYTES;
    size_t whole_pages = round_up(room - PAGES_LABEL_BYTES, HUGE_PAGE_BYTES);
    size_t bytes = lead + HUGE_PAGE_BYTES + whole_pages;
    char *base = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (base == MAP_FAILED)
        return NULL;
    char *pages = base + lead + -(uintptr_t)(base + lead) % HUGE_PAGE_BYTES;
    struct mapping *mapping = (void *)(pages - lead);
    system_prefer_huge_pages(pages, whole_pages);
    *mapping = (struct mapping){base, bytes, sizeof *mapping, 1};
    return mapping;
}

static char *take_shared(size_t bytes, struct mapping **mapping)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct mapping *shared;
    char *piece = NULL;

    pthread_mutex_lock(&lock);
    if (!shared || shared->used + bytes > HUGE_PAGE_BYTES) {
        if (shared)
            pages_release(shared);
        shared = map(bytes);
    }
    if ((*mapping = shared)) {
        piece = (char *)shared + shared->used;
        shared->used += round_up(bytes, _Alignof(struct mapping));
        shared->holders++;
    }
    pthread_mutex_unlock(&lock);
    return piece;
}

char *pages_take(size_t bytes, struct mapping **mapping)
{
    if (bytes <= HUGE_PAGE_BYTES / 2)
        return take_shared(bytes, mapping);
    *mapping = map(bytes);
    return *mapping ? (char *)(*mapping + 1) : NULL;
}

void pages_release(struct mapping *mapping)
{
    if (atomic_fetch_sub(&mapping->holders, 1) == 1)
        munmap(mapping->base, mapping->bytes);
}

void pages_move(char *to, char *from, size_t bytes)
{
    for (size_t done = 0, step; done < bytes; done += step) {
        step = HUGE_PAGE_BYTES - (uintptr_t)(from + done) % HUGE_PAGE_BYTES;
        step = step < bytes - done ? step : bytes - done;
        memcpy(to + done, from + done, step);
        if (step == HUGE_PAGE_BYTES)
            system_drop_pages(from + done, step);
    }
}
