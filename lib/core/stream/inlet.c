#include "core/stream/inlet.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/descriptor.h"
#include "core/fail.h"
#include "core/memory.h"
#include "core/system.h"

enum {
    DIRECT_FROM_BYTES = 64 << 10, /* below this, copying costs less than more system calls */
    LOOK_AHEAD_BYTES = 4 << 10,
};

/* Nothing added later is read, since it may be this very pipeline's output. */
static size_t bytes_to_end(int fd)
{
    struct stat status;
    off_t place = lseek(fd, 0, SEEK_CUR);

    if (place < 0 || fstat(fd, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size <= place)
        return SIZE_MAX;
    return (size_t)(status.st_size - place);
}

struct inlet *inlet_open(const char *path, struct outlet *onward)
{
    struct inlet *inlet = mem_alloc_unset(1, sizeof *inlet);
    bool is_stdin = !path || strcmp(path, "-") == 0;

    inlet->fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY);
    if (inlet->fd < 0)
        fail_errno("cannot open %s", path);
    if (isatty(inlet->fd))
        fail_usage("no stream to read; pipe one in or name a file, or try --help");
    inlet->name = is_stdin ? "the input" : path;
    descriptor_check_not_output(inlet->fd, inlet->name);
    inlet->is_pipe = descriptor_prepare_pipe(inlet->fd);
    inlet->unread = bytes_to_end(inlet->fd);
    inlet->onward = onward;
    inlet->start = inlet->end = 0;
    return inlet;
}

void inlet_close(struct inlet *inlet)
{
    if (inlet && inlet->fd != STDIN_FILENO)
        close(inlet->fd);
    mem_free(inlet);
}

static _Noreturn void fail_cut(const struct inlet *inlet)
{
    fail("%s is cut short; an earlier stage died, or the file is incomplete", inlet->name);
}

/* Only a pipe's reader can starve. */
static void flush_before_waiting(const struct inlet *inlet)
{
    struct outlet *onward = inlet->onward;

    if (inlet->is_pipe && onward && onward->is_pipe && onward->waiting &&
        poll(&(struct pollfd){inlet->fd, POLLIN, 0}, 1, 0) <= 0)
        outlet_flush(onward);
}

static size_t read_pieces(struct inlet *inlet, const struct iovec *pieces, int count)
{
    ssize_t got;

    flush_before_waiting(inlet);
    while ((got = readv(inlet->fd, pieces, count)) < 0)
        if (!descriptor_can_retry(inlet->fd, POLLIN))
            fail_errno("cannot read %s", inlet->name);
    size_t taken = (size_t)got < inlet->unread ? (size_t)got : inlet->unread;
    inlet->unread -= taken;
    return taken;
}

static size_t read_some(struct inlet *inlet, void *bytes, size_t count)
{
    return read_pieces(inlet, &(struct iovec){bytes, count}, 1);
}

static void read_all(struct inlet *inlet, char *bytes, size_t count)
{
    for (size_t got; count > 0; bytes += got, count -= got)
        if (!(got = read_some(inlet, bytes, count)))
            fail_cut(inlet);
}

/* The kernel clears a fresh page at its first use. Within a read, that would hold the pipe's lock,
 * and the writer would spin on it. One pipeful spans two huge pages at most. */
static void touch_ahead(char *room, size_t count)
{
    room[0] = room[(count < PIPE_MAX_CAPACITY_BYTES ? count : PIPE_MAX_CAPACITY_BYTES) - 1] = 0;
}

/* Adds to the bytes in hand, unless the input has ended. */
static bool refill(struct inlet *inlet)
{
    memmove(inlet->buffer, inlet->buffer + inlet->start, inlet->end - inlet->start);
    inlet->end -= inlet->start;
    inlet->start = 0;
    size_t got = read_some(inlet, inlet->buffer + inlet->end, sizeof inlet->buffer - inlet->end);
    inlet->end += got;
    return got > 0;
}

size_t inlet_peek(struct inlet *inlet, size_t count)
{
    while (inlet->end - inlet->start < count)
        if (!refill(inlet))
            return inlet->end - inlet->start;
    return count;
}

const char *inlet_line(struct inlet *inlet, size_t *length)
{
    for (size_t searched = 0;;) {
        const char *line = inlet->buffer + inlet->start;
        size_t in_hand = inlet->end - inlet->start;
        const char *end = memchr(line + searched, '\n', in_hand - searched);
        *length = searched = end ? (size_t)(end - line) + 1 : in_hand;
        if (*length > INLET_MAX_LINE)
            fail("%s is damaged: a line is longer than %d bytes", inlet->name, INLET_MAX_LINE);
        if (end) {
            inlet->start += *length;
            return line;
        }
        if (!refill(inlet))
            fail_cut(inlet);
    }
}

/* Each take_ function takes some of `count` bytes, and returns how many. */

static size_t take_buffered(struct inlet *inlet, size_t count, char *keep, bool pass_on)
{
    if (inlet->start == inlet->end && !refill(inlet))
        fail_cut(inlet);
    if (count > inlet->end - inlet->start)
        count = inlet->end - inlet->start;
    if (keep)
        memcpy(keep, inlet->buffer + inlet->start, count);
    if (pass_on)
        outlet_write(inlet->onward, inlet->buffer + inlet->start, count);
    inlet->start += count;
    return count;
}

/* Reads straight into `keep`, and with it a little of what follows: enough for the next lines, and
 * not much of the next large payload. */
static size_t take_uncopied(struct inlet *inlet, size_t count, char *keep)
{
    struct iovec pieces[] = {{keep, count}, {inlet->buffer, LOOK_AHEAD_BYTES}};
    size_t got = read_pieces(inlet, pieces, 2);

    if (got == 0)
        fail_cut(inlet);
    inlet->start = 0;
    inlet->end = got > count ? got - count : 0;
    return got - inlet->end;
}

static int null_device(void)
{
    static int fd = -1;

    if (fd < 0)
        fd = open("/dev/null", O_WRONLY);
    return fd;
}

/* A file's pages are never lent to a pipe, because they change when the file does. */
static size_t take_from_file(struct inlet *inlet, size_t count, char *keep)
{
    count = count < PIPE_BUFFER_BYTES ? count : PIPE_BUFFER_BYTES;
    char *parcel = mem_parcel_unset(count, 1);

    read_all(inlet, parcel, count);
    if (keep)
        memcpy(keep, parcel, count);
    outlet_give(inlet->onward, parcel, count);
    return count;
}

/* For an output that is no pipe, and so must be given a copy. */
static size_t take_and_write(struct inlet *inlet, size_t count, char *keep)
{
    count = count < 2 * PIPE_BUFFER_BYTES ? count : 2 * PIPE_BUFFER_BYTES;
    read_all(inlet, keep, count);
    outlet_write(inlet->onward, keep, count);
    return count;
}

/* From a pipe. Returns 0 if the kernel cannot do it, or not just now. Any true error will come up
 * again in take_buffered, which knows whether reading or writing is at fault. */
static size_t take_direct(struct inlet *inlet, size_t count, char *keep, bool pass_on)
{
    if (inlet->onward)
        outlet_flush(inlet->onward);
    int to = pass_on && inlet->onward ? inlet->onward->fd : null_device();
    size_t sent = system_forward(inlet->fd, to, count, keep != NULL);
    if (keep)
        read_all(inlet, keep, sent);
    return sent;
}

void inlet_take(struct inlet *inlet, size_t count, void *keep, bool pass_on)
{
    bool direct_works = true;

    for (size_t done = 0, taken; done < count; done += taken) {
        char *into = keep ? (char *)keep + done : NULL;
        if (pass_on)
            inlet->onward->owed = count - done;
        bool has_none = inlet->start == inlet->end;
        bool is_long = has_none && count - done >= DIRECT_FROM_BYTES;
        if (keep)
            touch_ahead(into, count - done);
        if (has_none && keep && !pass_on && count >= PIPE_UNCOPIED_BYTES) {
            taken = take_uncopied(inlet, count - done, into);
        } else if (is_long && keep && pass_on && !inlet->onward->is_pipe) {
            taken = take_and_write(inlet, count - done, into);
        } else if (is_long && inlet->is_pipe && direct_works) {
            taken = take_direct(inlet, count - done, into, pass_on);
            direct_works = taken > 0;
        } else if (is_long && !inlet->is_pipe && pass_on) {
            taken = take_from_file(inlet, count - done, into);
        } else {
            taken = take_buffered(inlet, count - done, into, pass_on);
        }
    }
    if (pass_on)
        inlet->onward->owed = 0;
}
