#include "core/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/fail.h"
#include "core/system.h"

bool descriptor_can_retry(int fd, short events)
{
    if (errno == EAGAIN && poll(&(struct pollfd){fd, events, 0}, 1, -1) > 0)
        return true;
    return errno == EINTR;
}

void descriptor_prepare_standard(void)
{
    struct stat status;

    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fstat(fd, &status) == 0 && !S_ISREG(status.st_mode))
            system_make_patient(fd);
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

bool descriptor_prepare_pipe(int fd)
{
    struct stat status;

    if (fstat(fd, &status) != 0)
        return false;
    if (!S_ISFIFO(status.st_mode))
        return S_ISSOCK(status.st_mode);
    system_widen_pipe(fd);
    return true;
}
