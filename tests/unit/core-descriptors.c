/* How far pipes are widened. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "check.h"
#include "core/descriptor.h"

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

int main(void)
{
    RUN(eight_island_pipelines_leave_half_of_the_users_quota);
    return check_finish();
}
