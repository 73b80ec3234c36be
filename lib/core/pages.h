/* Memory straight from the system, for memory.c. It is zeroed, lies on huge pages, which are cheap
 * to touch, and is never handed out twice. */
#ifndef CORE_PAGES_H
#define CORE_PAGES_H

#include <stddef.h>

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    PAGES_LABEL_BYTES = 64, /* at the start of a piece, which are cheap to write at once */
};

/* Goes back to the system when the last piece of it is released. */
struct mapping;

/* Returns `bytes` bytes at a multiple of 64, or NULL. Small pieces share a huge page. */
char *pages_take(size_t bytes, struct mapping **mapping);
void pages_release(struct mapping *mapping);

/* Copies from a piece, giving its whole pages back on the way, so as never to hold both copies. */
void pages_move(char *to, char *from, size_t bytes);

#endif
