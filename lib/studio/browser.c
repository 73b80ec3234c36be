#include "studio/browser.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/fail.h"

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

static void become_opener(const char *address)
{
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    sigset_t none;

    setsid();
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    execlp(OPENER, OPENER, address, (char *)NULL);
    notice("there is no " OPENER "; open that address in a browser yourself");
}

void browser_open(const char *address)
{
    pid_t middle = fork();

    if (middle == 0) {
        if (fork() == 0)
            become_opener(address);
        _exit(0);
    }
    if (middle > 0)
        waitpid(middle, NULL, 0);
}
