/* All that differs between systems. system/linux.c has the calls that are Linux's alone, and
 * system/posix.c is its twin for everywhere else. They differ in speed, and never in a byte. */
#ifndef CORE_SYSTEM_H
#define CORE_SYSTEM_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>
#include <sys/uio.h>
#include <unistd.h>

/* POSIX has these, but some systems keep them elsewhere. */
#ifdef __APPLE__
#include <sys/random.h>
#define st_mtim st_mtimespec
#endif
#ifndef __linux__
extern char **environ;
#endif

enum { PIPE_MAX_CAPACITY_BYTES = 1 << 20 };

/* Comes before all else, with argv[0]. */
void system_start(const char *program);

/* The file that this program was started from, with no link in its path. */
bool system_own_path(char path[PATH_MAX]);

/* How many processors this program may run on. */
int system_processors(void);

/* Has stdin, stdout or stderr wait when its descriptor is not ready. */
void system_make_patient(int fd);

/* As pipe, but a program that we start inherits neither end. */
bool system_open_pipe(int ends[2]);

/* Widens a pipe, as far as the user's quota allows. */
void system_widen_pipe(int fd);

/* Has this thread wait for its turn when a pipe wakes it. Otherwise it interrupts the stage at the
 * other end, and the two change places at every tile. */
void system_wait_for_turns(void);

/* As writev, but if system_can_lend, the pipe takes the pages themselves, and not a copy. */
ssize_t system_lend(int pipe, const struct iovec *pieces, int count);
bool system_can_lend(void);

/* Sends up to `count` bytes from a pipe without reading them, and returns how many: none, if the
 * kernel cannot. With `keep`, they also stay in the pipe. */
size_t system_forward(int pipe, int to, size_t count, bool keep);

/* For whole pages from mmap. Those that are dropped may be unmapped, but not read. */
void system_prefer_huge_pages(void *pages, size_t bytes);
void system_drop_pages(void *pages, size_t bytes);

#endif
