#include "core/stream/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "core/fail.h"
#include "core/memory.h"

bool pipe_prepare(int fd)
{
    struct stat status;

    if (fstat(fd, &status) != 0 || !(S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)))
        return false;
    fcntl(fd, F_SETPIPE_SZ, PIPE_CAPACITY_BYTES);
    return true;
}

struct outlet *outlet_new(int fd)
{
    struct outlet *outlet = mem_alloc_unset(1, sizeof *outlet);

    outlet->fd = fd;
    outlet->is_pipe = pipe_prepare(fd);
    outlet->owed = outlet->used = 0;
    return outlet;
}

static void write_all(int fd, const char *bytes, size_t count)
{
    while (count > 0) {
        ssize_t written = write(fd, bytes, count);
        if (written < 0 && errno != EINTR)
            fail_errno("cannot write the output");
        if (written > 0) {
            bytes += written;
            count -= (size_t)written;
        }
    }
}

void outlet_flush(struct outlet *outlet)
{
    size_t count = outlet->used;

    outlet->used = 0;
    write_all(outlet->fd, outlet->buffer, count);
}

void outlet_write(struct outlet *outlet, const void *bytes, size_t count)
{
    if (count > sizeof outlet->buffer - outlet->used)
        outlet_flush(outlet);
    if (count >= sizeof outlet->buffer) {
        write_all(outlet->fd, bytes, count);
    } else if (count > 0) {
        memcpy(outlet->buffer + outlet->used, bytes, count);
        outlet->used += count;
    }
}

void outlet_give(struct outlet *outlet, const void *block, size_t count)
{
    struct iovec rest = {(void *)block, count};

    if (outlet->is_pipe && count > 0 && mem_owns_pages(block)) {
        outlet_flush(outlet);
        for (ssize_t given; rest.iov_len > 0 && (given = vmsplice(outlet->fd, &rest, 1, 0)) > 0;)
            rest = (struct iovec){(char *)rest.iov_base + given, rest.iov_len - (size_t)given};
    }
    outlet_write(outlet, rest.iov_base, rest.iov_len);
}
