#include "core/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/system.h"

enum { STATUS_OF_SIGNAL = 128 };

static pid_t start(const struct child *child, int pipe_end)
{
    const char *const *words = child->command->list;
    posix_spawn_file_actions_t files;
    pid_t id;

    posix_spawn_file_actions_init(&files);
    if (child->output)
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, child->output,
                                         O_WRONLY | O_CREAT | O_TRUNC, 0666);
    else if (child->printed)
        posix_spawn_file_actions_adddup2(&files, pipe_end, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO,
                                     child->input ? child->input : "/dev/null", O_RDONLY, 0);
    if (child->messages == MESSAGES_DROPPED)
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    else if (child->messages == MESSAGES_KEPT)
        posix_spawn_file_actions_adddup2(&files, pipe_end, STDERR_FILENO);
    errno = posix_spawnp(&id, words[0], &files, NULL, (char *const *)words, environ);
    if (errno)
        fail_errno("cannot run %s", words[0]);
    posix_spawn_file_actions_destroy(&files);
    return id;
}

int child_run(struct child child)
{
    char bytes[4096];
    int ends[2], status;

    signal(SIGCHLD, SIG_DFL); /* a parent that ignores it would have the status thrown away */
    if (!system_open_pipe(ends))
        fail_errno("cannot run %s", child.command->list[0]);
    pid_t id = start(&child, ends[1]);
    close(ends[1]);
    for (ssize_t count; (count = read(ends[0], bytes, sizeof bytes)) > 0;)
        text_add_bytes(child.printed, bytes, (size_t)count);
    close(ends[0]);
    if (waitpid(id, &status, 0) != id)
        fail_errno("cannot wait for %s", child.command->list[0]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_OF_SIGNAL + WTERMSIG(status);
}

/* Says the first line again, under our own name. */
static _Noreturn void fail_as(const char *name, int status, const char *said)
{
    const char *after_name = strstr(said, ": ");

    if (!*said)
        fail("%s ended with status %d", name, status);
    said = after_name ? after_name + strlen(": ") : said;
    int length = (int)strcspn(said, "\n");
    if (status == STATUS_USAGE)
        fail_usage("%.*s", length, said);
    fail("%.*s", length, said);
}

char *child_output(const struct words *command)
{
    struct text printed = {0};
    int status = child_run(
        (struct child){.command = command, .printed = &printed, .messages = MESSAGES_KEPT});

    if (status != 0)
        fail_as(command->list[0], status, text_string(&printed));
    char *kept = arena_string(command->arena, text_string(&printed));
    text_free(&printed);
    return kept;
}
