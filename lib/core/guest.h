/* What fail.c, memory.c and parallel.c offer to a kernel that runs as a guest in someone else's
 * program. Each of these concerns the calling thread alone. */
#ifndef CORE_GUEST_H
#define CORE_GUEST_H

#include <stdbool.h>
#include <stddef.h>

/* Runs `work`. If that fails, it is abandoned where it stands, nothing is printed, and this returns
 * false with the line in `message`. */
bool fail_catch(void (*work)(const void *context), const void *context, char *message, size_t room);

/* A ledger lists the blocks that are allocated and not yet freed, so that abandoned work can be
 * cleared away. No other thread may free them while it is open. */
void mem_open_ledger(void);
void mem_close_ledger(bool frees_blocks);

/* While it is set, parallel_threads() is 1. Only so may two threads call parallel_for at once. */
void parallel_keep_alone(bool alone);

#endif
