/* How far pipes are widened, and who inherits them. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "check.h"
#include "core/descriptor.h"
#include "core/system.h"

#ifdef F_GETPIPE_SZ

static long quota_bytes(void)
{
    char line[32] = "16384";
    FILE *file = fopen("/proc/sys/fs/pipe-user-pages-soft", "r");

    if (file) {
        CHECK(fgets(line, sizeof line, file) != NULL);
        fclose(file);
    }
    return strtol(line, NULL, 10) * sysconf(_SC_PAGESIZE);
}

static void eight_island_pipelines_leave_half_of_the_users_quota(void)
{
    const long quota = quota_bytes();
    int ends[2];

    if (!CHECK(pipe(ends) == 0))
        return;
    long usual = fcntl(ends[0], F_GETPIPE_SZ);
    CHECK(descriptor_prepare_pipe(ends[0]));
    long widened = fcntl(ends[0], F_GETPIPE_SZ);
    CHECK(widened >= usual);
    CHECK(widened == usual || quota == 0 || 8 * (16 * widened) <= quota / 2);
    close(ends[0]);
    close(ends[1]);
}

#endif

static void neither_end_of_a_pipe_is_inherited(void)
{
    int ends[2];

    if (!CHECK(system_open_pipe(ends)))
        return;
    for (int i = 0; i < 2; i++) {
        CHECK(fcntl(ends[i], F_GETFD) & FD_CLOEXEC);
        close(ends[i]);
    }
}

int main(void)
{
#ifdef F_GETPIPE_SZ
    RUN(eight_island_pipelines_leave_half_of_the_users_quota);
#endif
    RUN(neither_end_of_a_pipe_is_inherited);
    return check_finish();
}
