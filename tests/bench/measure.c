/* usage: measure time|memory COMMAND
 * Runs the command in sh, into /dev/null, and prints its wall and CPU seconds. In the second mode
 * the peak of the megabytes resident in all its processes follows; watching slows a short run. */
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/fail.h"
#include "core/number.h"

/* A long run is sampled less often, so that watching it costs it next to nothing. */
enum { FIRST_SAMPLE_MICROSECONDS = 2000, MICROSECONDS_MORE_EACH_SECOND = 5000 };

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static long resident_pages(int process)
{
    char path[64];
    long pages = 0;

    snprintf(path, sizeof path, "/proc/%d/statm", process);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    int matched = fscanf(file, "%*s %ld", &pages);
    fclose(file);
    return matched == 1 ? pages : 0;
}

static long resident_pages_of_session(pid_t session)
{
    DIR *processes = opendir("/proc");
    long pages = 0;
    int process;

    if (!processes)
        fail_errno("cannot read /proc");
    for (const struct dirent *entry; (entry = readdir(processes));)
        if (parse_int(entry->d_name, 1, INT32_MAX, &process) && getsid(process) == session)
            pages += resident_pages(process);
    closedir(processes);
    return pages;
}

static pid_t start(const char *command)
{
    pid_t child = fork();

    if (child < 0)
        fail_errno("cannot fork");
    if (child > 0)
        return child;
    setsid();
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execlp("sh", "sh", "-c", command, (char *)NULL);
    fail_errno("cannot run sh");
}

int main(int argc, char **argv)
{
    struct rusage usage;
    long peak = 0;
    int status;

    fail_set_program("measure");
    if (argc != 3)
        fail_usage("usage: measure time|memory COMMAND");
    bool of_memory = strcmp(argv[1], "memory") == 0;
    double begun = now();
    pid_t child = start(argv[2]);
    while (wait4(child, &status, of_memory ? WNOHANG : 0, &usage) == 0) {
        long pages = resident_pages_of_session(child);
        peak = pages > peak ? pages : peak;
        usleep(FIRST_SAMPLE_MICROSECONDS +
               (unsigned)((now() - begun) * MICROSECONDS_MORE_EACH_SECOND));
    }
    if (status != 0)
        fail("this failed: %s", argv[2]);
    printf("%.4f %.4f", now() - begun, seconds(usage.ru_utime) + seconds(usage.ru_stime));
    if (of_memory)
        printf(" %.0f", (double)peak * (double)sysconf(_SC_PAGESIZE) / 1e6);
    putchar('\n');
    return 0;
}
