#include "core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

static char own_path[PATH_MAX];

static bool is_program(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

/* Finds the program as the shell did, now, before PATH or the working folder can change. */
void system_start(const char *program)
{
    const char *folders = strchr(program, '/') ? "" : getenv("PATH");
    char path[PATH_MAX];

    while (folders) {
        int length = (int)strcspn(folders, ":");
        snprintf(path, sizeof path, "%.*s%s%s", length, folders, length ? "/" : "", program);
        if (is_program(path) && realpath(path, own_path))
            return;
        folders = folders[length] ? folders + length + 1 : NULL;
    }
    *own_path = '\0';
}

bool system_own_path(char path[PATH_MAX])
{
    memcpy(path, own_path, sizeof own_path);
    errno = ENOENT;
    return *path != '\0';
}

int system_processors(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void system_make_patient(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) & ~O_NONBLOCK);
}

bool system_open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void system_widen_pipe(int fd)
{
    (void)fd;
}

void system_wait_for_turns(void)
{
}

ssize_t system_lend(int pipe, const struct iovec *pieces, int count)
{
    return writev(pipe, pieces, count);
}

bool system_can_lend(void)
{
    return false;
}

size_t system_forward(int pipe, int to, size_t count, bool keep)
{
    (void)pipe, (void)to, (void)count, (void)keep;
    return 0;
}

void system_prefer_huge_pages(void *pages, size_t bytes)
{
    (void)pages, (void)bytes;
}

/* Not munmap, which would leave a hole for another mapping to land in and be unmapped with ours. */
void system_drop_pages(void *pages, size_t bytes)
{
    (void)mmap(pages, bytes, PROT_NONE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}
