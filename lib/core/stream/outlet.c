#include "core/stream/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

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

static void start_run(struct outlet *outlet)
{
    outlet->pieces[outlet->piece_count++] = (struct iovec){outlet->buffer + outlet->used, 0};
}

static void start_afresh(struct outlet *outlet)
{
    outlet->piece_count = 0;
    outlet->waiting = outlet->used = 0;
    start_run(outlet);
}

struct outlet *outlet_new(int fd)
{
    struct outlet *outlet = mem_alloc_unset(1, sizeof *outlet);

    outlet->fd = fd;
    outlet->is_pipe = pipe_prepare(fd);
    outlet->owed = 0;
    start_afresh(outlet);
    return outlet;
}

static void advance(struct iovec *piece, size_t count)
{
    *piece = (struct iovec){(char *)piece->iov_base + count, piece->iov_len - count};
}

static void write_all(int fd, struct iovec *pieces, int count)
{
    for (size_t written = 0; count > 0;) {
        if (written >= pieces->iov_len) {
            written -= pieces++->iov_len;
            count--;
            continue;
        }
        advance(pieces, written);
        ssize_t result = writev(fd, pieces, count);
        if (result < 0 && errno != EINTR)
            fail_errno("cannot write the output");
        written = result < 0 ? 0 : (size_t)result;
    }
}

void outlet_flush(struct outlet *outlet)
{
    struct iovec pieces[OUTLET_MAX_PIECES];

    if (outlet->waiting == 0)
        return;
    memcpy(pieces, outlet->pieces, outlet->piece_count * sizeof *pieces);
    write_all(outlet->fd, pieces, outlet->piece_count);
    for (int i = 1; i < outlet->piece_count; i += 2)
        mem_free(outlet->pieces[i].iov_base);
    start_afresh(outlet);
}

void outlet_write(struct outlet *outlet, const void *bytes, size_t count)
{
    if (count > sizeof outlet->buffer - outlet->waiting)
        outlet_flush(outlet);
    if (count >= sizeof outlet->buffer) {
        write_all(outlet->fd, &(struct iovec){(void *)bytes, count}, 1);
    } else if (count > 0) {
        memcpy(outlet->buffer + outlet->used, bytes, count);
        outlet->pieces[outlet->piece_count - 1].iov_len += count;
        outlet->used += count;
        outlet->waiting += count;
    }
}

/* The pipe takes the pages themselves, which is safe because nothing will write to them again. */
static void give_pages(struct outlet *outlet, struct iovec rest)
{
    outlet_flush(outlet);
    for (ssize_t given; rest.iov_len > 0 && (given = vmsplice(outlet->fd, &rest, 1, 0)) > 0;)
        advance(&rest, (size_t)given);
    write_all(outlet->fd, &rest, 1);
}

void outlet_give(struct outlet *outlet, void *block, size_t count)
{
    if (count < PIPE_UNCOPIED_BYTES) {
        outlet_write(outlet, block, count);
        mem_free(block);
    } else if (outlet->is_pipe && mem_owns_pages(block)) {
        give_pages(outlet, (struct iovec){block, count});
        mem_free(block);
    } else {
        outlet->pieces[outlet->piece_count++] = (struct iovec){block, count};
        outlet->waiting += count;
        start_run(outlet);
        if (outlet->waiting >= sizeof outlet->buffer)
            outlet_flush(outlet);
    }
}
