#include "core/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define QUIET_SECONDS 1.0
#define REFRESH_SECONDS 0.1
#define CLEAR_LINE "\r\033[K"

static const char *speaker; /* NULL unless stderr is a terminal */
static double next_time;
static bool showing;

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_start(const char *program)
{
    if (!isatty(STDERR_FILENO))
        return;
    speaker = program;
    next_time = now() + QUIET_SECONDS;
}

void progress_show(const char *things, double done, double total)
{
    if (!speaker || now() < next_time)
        return;
    next_time = now() + REFRESH_SECONDS;
    showing = true;
    /* The cursor goes back to the margin, so that another stage's message overwrites the line. */
    if (total > 0)
        fprintf(stderr, CLEAR_LINE "%s: %d%% of the %s\r", speaker, (int)(100 * done / total),
                things);
    else
        fprintf(stderr, CLEAR_LINE "%s: %s\r", speaker, things);
}

void progress_clear(void)
{
    if (showing)
        fputs(CLEAR_LINE, stderr);
    showing = false;
}
