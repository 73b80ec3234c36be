#include "core/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/fail.h"

enum {
    STDIO_BUFFER_BYTES = 64 << 10,
    USUAL_QUOTA_PAGES = 16384,
    PIPES_IN_A_PIPELINE = 16, /* the island's, which is the longest */
    MIN_PIPELINES = 8,
};

bool descriptor_can_retry(int fd, short events)
{
    if (errno == EAGAIN && poll(&(struct pollfd){fd, events, 0}, 1, -1) > 0)
        return true;
    return errno == EINTR;
}

#ifdef __GLIBC__

static ssize_t read_waiting(void *cookie, char *bytes, size_t count)
{
    const int fd = *(const int *)cookie;
    ssize_t got;

    while ((got = read(fd, bytes, count)) < 0 && descriptor_can_retry(fd, POLLIN))
        continue;
    return got;
}

static ssize_t write_waiting(void *cookie, const char *bytes, size_t count)
{
    const int fd = *(const int *)cookie;
    size_t done = 0;

    while (done < count) {
        ssize_t written = write(fd, bytes + done, count - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!descriptor_can_retry(fd, POLLOUT))
            break;
    }
    return (ssize_t)done;
}

/* O_NONBLOCK is left as it is, since the parent may share it, and may set it at any time. */
static void make_patient(int fd)
{
    static int descriptors[] = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    static char buffers[STDERR_FILENO][STDIO_BUFFER_BYTES];
    FILE **standard[] = {&stdin, &stdout, &stderr};
    FILE *file = fopencookie(&descriptors[fd], fd == STDIN_FILENO ? "r" : "w",
                             (cookie_io_functions_t){.read = read_waiting, .write = write_waiting});

    if (!file)
        fail_errno("cannot start");
    if (fd == STDERR_FILENO)
        setvbuf(file, NULL, _IONBF, 0);
    else
        setvbuf(file, buffers[fd], isatty(fd) ? _IOLBF : _IOFBF, sizeof buffers[fd]);
    *standard[fd] = file;
}

#else

/* Other C libraries do not let the standard streams be replaced. */
static void make_patient(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) & ~O_NONBLOCK);
}

#endif

void descriptor_prepare_standard(void)
{
    struct stat status;

    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fstat(fd, &status) == 0 && !S_ISREG(status.st_mode))
            make_patient(fd);
    descriptor_check_not_output(STDIN_FILENO, "the input");
}

void descriptor_check_not_output(int fd, const char *name)
{
    struct stat input, output;

    if (fd == STDOUT_FILENO || fstat(fd, &input) != 0 || !S_ISREG(input.st_mode) ||
        fstat(STDOUT_FILENO, &output) != 0)
        return;
    if (input.st_dev == output.st_dev && input.st_ino == output.st_ino)
        fail("%s is also the output%s; write to another file", name,
             input.st_size ? "" : ", so the shell has emptied it");
}

/* The pages that all of a user's pipes may hold together, or 0 for any number. */
static long quota_pages(void)
{
    char text[32] = "";
    int fd = open("/proc/sys/fs/pipe-user-pages-soft", O_RDONLY);

    if (fd < 0)
        return USUAL_QUOTA_PAGES;
    ssize_t length = read(fd, text, sizeof text - 1);
    close(fd);
    return length > 0 ? strtol(text, NULL, 10) : USUAL_QUOTA_PAGES;
}

/* Past the quota, every new pipe of that user's is made tiny, in any program. So the pipelines of
 * a `make -j` on every core are allowed half of it between them. */
static int fair_capacity(void)
{
    long quota = quota_pages() * sysconf(_SC_PAGESIZE), cores = sysconf(_SC_NPROCESSORS_ONLN);
    long pipes = PIPES_IN_A_PIPELINE * (cores > MIN_PIPELINES ? cores : MIN_PIPELINES);
    int capacity = PIPE_MAX_CAPACITY_BYTES;

    while (quota > 0 && capacity * pipes > quota / 2)
        capacity /= 2;
    return capacity;
}

bool descriptor_prepare_pipe(int fd)
{
    static int capacity;
    struct stat status;

    if (fstat(fd, &status) != 0)
        return false;
    if (!S_ISFIFO(status.st_mode))
        return S_ISSOCK(status.st_mode);
    if (!capacity)
        capacity = fair_capacity();
    if (fcntl(fd, F_GETPIPE_SZ) < capacity)
        fcntl(fd, F_SETPIPE_SZ, capacity);
    return true;
}
