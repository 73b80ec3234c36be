#include "core/stream/outlet.h"

#include <poll.h>
#include <string.h>

#include "core/descriptor.h"
#include "core/fail.h"
#include "core/system.h"

enum { CACHE_LINE_BYTES = 64 };

static void start_run(struct outlet *outlet)
{
    outlet->pieces[outlet->piece_count++] = (struct iovec){outlet->buffer + outlet->used, 0};
}

static void start_afresh(struct outlet *outlet)
{
    outlet->piece_count = 0;
    outlet->waiting = 0;
    start_run(outlet);
}

static void renew_buffer(struct outlet *outlet)
{
    char *buffer = mem_parcel_unset(PIPE_BUFFER_BYTES, 1);

    mem_free(outlet->buffer);
    outlet->buffer = buffer;
    outlet->used = 0;
    start_afresh(outlet);
}

struct outlet *outlet_new(int fd)
{
    struct outlet *outlet = mem_alloc(1, sizeof *outlet);

    outlet->fd = fd;
    outlet->is_pipe = descriptor_prepare_pipe(fd);
    if (outlet->is_pipe && system_can_lend())
        mem_parcels_go_to_pipe();
    renew_buffer(outlet);
    return outlet;
}

void outlet_free(struct outlet *outlet)
{
    mem_free(outlet->buffer);
    mem_free(outlet);
}

/* If `lend` is set, a pipe takes the pages themselves. Should it refuse, they are written. */
static void write_all(int fd, struct iovec *pieces, int count, bool lend)
{
    for (size_t written = 0; count > 0;) {
        if (written >= pieces->iov_len) {
            written -= pieces++->iov_len;
            count--;
            continue;
        }
        *pieces = (struct iovec){(char *)pieces->iov_base + written, pieces->iov_len - written};
        ssize_t result = lend ? system_lend(fd, pieces, count) : writev(fd, pieces, count);
        if (result < 0 && !descriptor_can_retry(fd, POLLOUT) && !lend)
            fail_errno("cannot write the output");
        lend &= result > 0;
        written = result < 0 ? 0 : (size_t)result;
    }
}

static bool can_lend(const struct outlet *outlet, int piece)
{
    return outlet->is_pipe &&
           mem_is_single_use(piece % 2 ? outlet->pieces[piece].iov_base : outlet->buffer);
}

void outlet_flush(struct outlet *outlet)
{
    struct iovec pieces[OUTLET_MAX_PIECES];

    if (outlet->waiting == 0)
        return;
    memcpy(pieces, outlet->pieces, outlet->piece_count * sizeof *pieces);
    for (int first = 0, end = 0; first < outlet->piece_count; first = end) {
        bool lend = can_lend(outlet, first);
        while (end < outlet->piece_count && can_lend(outlet, end) == lend)
            end++;
        write_all(outlet->fd, pieces + first, end - first, lend);
    }
    for (int i = 1; i < outlet->piece_count; i += 2)
        mem_free(outlet->pieces[i].iov_base);
    start_afresh(outlet);
}

void outlet_write(struct outlet *outlet, const void *bytes, size_t count)
{
    if (count > PIPE_BUFFER_BYTES - outlet->used) {
        outlet_flush(outlet);
        renew_buffer(outlet);
    }
    if (count > PIPE_BUFFER_BYTES) {
        write_all(outlet->fd, &(struct iovec){(void *)bytes, count}, 1, false);
    } else if (count > 0) {
        memcpy(outlet->buffer + outlet->used, bytes, count);
        outlet->pieces[outlet->piece_count - 1].iov_len += count;
        outlet->used += count;
        outlet->waiting += count;
    }
}

/* The buffer's pages are fresh, and so far from the cache. A small block is most likely followed
 * by another, and its room can come nearer while the program works. */
static void prefetch_room(const struct outlet *outlet, size_t count)
{
    for (size_t at = outlet->used; at < outlet->used + count && at < PIPE_BUFFER_BYTES;
         at += CACHE_LINE_BYTES)
        __builtin_prefetch(outlet->buffer + at, 1);
}

void outlet_give(struct outlet *outlet, void *block, size_t count)
{
    if (count < PIPE_UNCOPIED_BYTES) {
        outlet_write(outlet, block, count);
        prefetch_room(outlet, count);
        mem_free(block);
        return;
    }
    outlet->pieces[outlet->piece_count++] = (struct iovec){block, count};
    outlet->waiting += count;
    start_run(outlet);
    if (outlet->waiting >= PIPE_BUFFER_BYTES)
        outlet_flush(outlet);
}
