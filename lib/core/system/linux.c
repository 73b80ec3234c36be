#include "core/system.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "core/descriptor.h"
#include "core/fail.h"
#include "core/pages.h"

enum {
    STDIO_BUFFER_BYTES = 64 << 10,
    USUAL_QUOTA_PAGES = 16384,
    PIPES_IN_A_PIPELINE = 16, /* the island's, which is the longest */
    MIN_PIPELINES = 8,
};

/* Has the C library keep freed memory for the next tile, and not hand it back to the system. */
void system_start(const char *program)
{
    (void)program;
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 32 * HUGE_PAGE_BYTES);
    mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE_BYTES);
#endif
}

bool system_own_path(char path[PATH_MAX])
{
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);

    path[length < 0 ? 0 : length] = '\0';
    return length > 0;
}

int system_processors(void)
{
    cpu_set_t allowed;

    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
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
void system_make_patient(int fd)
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
void system_make_patient(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) & ~O_NONBLOCK);
}

#endif

bool system_open_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0;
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

void system_widen_pipe(int fd)
{
    static int capacity;

    if (!capacity)
        capacity = fair_capacity();
    if (fcntl(fd, F_GETPIPE_SZ) < capacity)
        fcntl(fd, F_SETPIPE_SZ, capacity);
}

/* A policy that the user has chosen stays. */
void system_wait_for_turns(void)
{
    struct sched_param priority;
    int policy;

    if (pthread_getschedparam(pthread_self(), &policy, &priority) == 0 && policy == SCHED_OTHER)
        pthread_setschedparam(pthread_self(), SCHED_BATCH, &priority);
}

ssize_t system_lend(int pipe, const struct iovec *pieces, int count)
{
    return vmsplice(pipe, pieces, (size_t)count, 0);
}

bool system_can_lend(void)
{
    return true;
}

size_t system_forward(int pipe, int to, size_t count, bool keep)
{
    ssize_t sent = keep ? tee(pipe, to, count, 0) : splice(pipe, NULL, to, NULL, count, 0);

    return sent < 0 ? 0 : (size_t)sent;
}

void system_prefer_huge_pages(void *pages, size_t bytes)
{
    madvise(pages, bytes, MADV_HUGEPAGE);
}

void system_drop_pages(void *pages, size_t bytes)
{
    madvise(pages, bytes, MADV_DONTNEED);
}
