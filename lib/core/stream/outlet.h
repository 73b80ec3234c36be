/* Bytes on their way to a file or pipe. A failed write ends the program. */
#ifndef CORE_STREAM_OUTLET_H
#define CORE_STREAM_OUTLET_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PIPE_BUFFER_BYTES = 256 << 10, /* ours, on each side */
    PIPE_CAPACITY_BYTES = 1 << 20, /* the kernel's, if it will grant that */
};

struct outlet {
    int fd;
    bool is_pipe;
    size_t owed; /* bytes of a payload that was announced and is not yet complete */
    size_t used;
    char buffer[PIPE_BUFFER_BYTES];
};

struct outlet *outlet_new(int fd);

/* Whether `fd` is a pipe or socket. If it is, its capacity is raised. */
bool pipe_prepare(int fd);

void outlet_write(struct outlet *outlet, const void *bytes, size_t count);
void outlet_flush(struct outlet *outlet);

/* Writes a block from mem_alloc that will never change again, so that a pipe may take its pages
 * and copy nothing. */
void outlet_give(struct outlet *outlet, const void *block, size_t count);

#endif
