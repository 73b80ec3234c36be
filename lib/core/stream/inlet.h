/* Bytes arriving from a file or pipe. An end in the middle of a read ends the program. */
#ifndef CORE_STREAM_INLET_H
#define CORE_STREAM_INLET_H

#include <stdint.h>

#include "core/stream/outlet.h"

enum { INLET_MAX_LINE = 128 << 10 };

struct inlet {
    int fd;
    const char *name; /* for messages */
    bool is_pipe;
    size_t unread; /* of what a file held when it was opened; SIZE_MAX if that is not known */
    struct outlet *onward; /* flushed before each wait, so that no stage starves the next */
    size_t start, end;     /* of the bytes in hand */
    char buffer[PIPE_BUFFER_BYTES];
};

/* A `path` of NULL or "-" is stdin. `onward` may be NULL. */
struct inlet *inlet_open(const char *path, struct outlet *onward);
void inlet_close(struct inlet *inlet);

/* Brings up to `count` bytes into view at buffer + start, and returns how many there are. */
size_t inlet_peek(struct inlet *inlet, size_t count);

/* The next line with its LF, valid until the next call on this inlet. */
const char *inlet_line(struct inlet *inlet, size_t *length);

/* Takes the next `count` bytes: into `keep` unless that is NULL, and onward if `pass_on`. Long
 * runs go from pipe to pipe without being copied. */
void inlet_take(struct inlet *inlet, size_t count, void *keep, bool pass_on);

#endif
