/* Bytes on their way to a file or pipe. A failed write ends the program. */
#ifndef CORE_STREAM_OUTLET_H
#define CORE_STREAM_OUTLET_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/uio.h>

#include "core/memory.h"

enum {
    PIPE_BUFFER_BYTES = 256 << 10,              /* on each side of a pipe */
    PIPE_UNCOPIED_BYTES = MEM_MIN_PARCEL_BYTES, /* a payload this large goes past our buffers */
    OUTLET_MAX_PIECES = 2 * PIPE_BUFFER_BYTES / PIPE_UNCOPIED_BYTES + 1,
};

struct outlet {
    int fd;
    bool is_pipe;
    size_t owed; /* bytes of a payload that was announced and is not yet complete */

    /* What waits to be written: runs of the buffer in the even pieces, given blocks in the odd. */
    struct iovec pieces[OUTLET_MAX_PIECES];
    int piece_count;
    size_t waiting;

    char *buffer; /* a parcel, filled once and then replaced: the pipe may hold its pages */
    size_t used;
};

struct outlet *outlet_new(int fd);
void outlet_free(struct outlet *outlet);

void outlet_write(struct outlet *outlet, const void *bytes, size_t count);
void outlet_flush(struct outlet *outlet);

/* Writes a block from mem_alloc and frees it, with as little copying as its size is worth. */
void outlet_give(struct outlet *outlet, void *block, size_t count);

#endif
