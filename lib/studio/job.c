#include "studio/job.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/program.h"
#include "studio/quota.h"
#include "studio/store.h"

/* A sanitizer reserves terabytes. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__ || \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define MEMORY_BYTES RLIM_INFINITY
#else
#define MEMORY_BYTES MEGABYTES(QUOTA_MEMORY_MB)
#endif

enum { STATUS_CANCELLED = 3, STATUS_TOO_SLOW };

static pid_t server;
static struct text blamed;

void job_blame(const char *stage, const char *knob)
{
    text_clear(&blamed);
    if (stage)
        text_format(&blamed, "%s%s%s", stage, knob ? "." : "", knob ? knob : "");
    fail_set_program(stage ? stage : "studio");
}

/* The job leads a process group. It outlives its stages, so that it can reap them. */
static _Noreturn void leave_with_stages(int status)
{
    signal(SIGTERM, SIG_IGN);
    kill(0, SIGTERM);
    kill(0, SIGCONT);
    while (wait(NULL) > 0)
        continue;
    _exit(status);
}

/* An alarm comes every second, so that a job soon follows a server that was killed. */
static void heed_signal(int number)
{
    static int seconds;

    if (number != SIGALRM || getppid() != server)
        leave_with_stages(STATUS_CANCELLED);
    if (++seconds == QUOTA_JOB_SECONDS)
        leave_with_stages(STATUS_TOO_SLOW);
    alarm(1);
}

/* It never returns, so the server's own cleanup, which was added earlier, is not run. */
static void leave_on_failure(int status)
{
    fprintf(stderr, "%s\n", text_string(&blamed));
    fflush(stderr);
    leave_with_stages(status);
}

static void lower_limit(int resource, rlim_t most)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) == 0 && most < limit.rlim_cur)
        setrlimit(resource, &(struct rlimit){most, most});
}

static void become_job(void)
{
    static const int heeded[] = {SIGTERM, SIGINT, SIGHUP, SIGPIPE, SIGALRM};
    struct sigaction action = {.sa_handler = heed_signal, .sa_flags = SA_RESTART};
    sigset_t none;

    setpgid(0, 0);
    for (int file = STDERR_FILENO + 1; file < FD_SETSIZE; file++)
        close(file);
    fail_add_cleanup(leave_on_failure);
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(heeded); i++)
        sigaction(heeded[i], &action, NULL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    alarm(1);
    lower_limit(RLIMIT_FSIZE, MEGABYTES(QUOTA_OUTPUT_MB));
    lower_limit(RLIMIT_DATA, MEMORY_BYTES);
    lower_limit(RLIMIT_CORE, 0);
    store_enter_job();
}

struct job job_start(void (*work)(void *context), void *context, FILE *input)
{
    struct job job = {.messages = file_open_temporary()};
    int ends[2];

    server = getpid();
    if (pipe(ends) != 0 || (job.process = fork()) < 0)
        fail_errno("cannot start a job");
    if (job.process == 0) {
        if (input)
            dup2(fileno(input), STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        dup2(fileno(job.messages), STDERR_FILENO);
        become_job();
        work(context);
        _exit(program_finish());
    }
    close(ends[1]);
    job.output = ends[0];
    return job;
}

void job_cancel(const struct job *job)
{
    kill(job->process, SIGTERM);
}

static void add_complaint(const struct job *job, int status, struct text *complaint)
{
    char said[4096];

    rewind(job->messages);
    if (WIFSIGNALED(status))
        text_format(complaint, "studio: the job died: %s\n\n", strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) == STATUS_CANCELLED)
        text_add(complaint, "studio: the job was stopped\n\n");
    else if (WEXITSTATUS(status) == STATUS_TOO_SLOW)
        text_format(complaint,
                    "studio: stopped at the limit of %d minutes; run the command itself\n\n",
                    QUOTA_JOB_SECONDS / 60);
    else
        text_add_bytes(complaint, said, fread(said, 1, sizeof said, job->messages));
}

bool job_finish(struct job *job, struct text *complaint)
{
    int status = 0;

    kill(-job->process, SIGKILL); /* there are stages left only if the job itself was killed */
    waitpid(job->process, &status, 0);
    if (status != 0)
        add_complaint(job, status, complaint);
    store_remove_job(job->process);
    close(job->output);
    fclose(job->messages);
    *job = (struct job){0};
    return status == 0;
}

void job_insist(void (*work)(void *context), void *context)
{
    struct job job = job_start(work, context, NULL);
    struct text complaint = {0};

    while (read(job.output, &(char){0}, 1) > 0)
        continue;
    if (job_finish(&job, &complaint))
        return;
    const char *said = text_string(&complaint);
    said += strstr(said, "studio: ") == said ? strlen("studio: ") : 0;
    fail("%.*s", (int)strcspn(said, "\n"), said);
}
