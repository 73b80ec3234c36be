/* A job: the process that answers one request, with the stages that it starts. It prints the
 * answer, or fails as any program of ours does. It is short-lived, so it frees nothing. */
#ifndef STUDIO_JOB_H
#define STUDIO_JOB_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "core/text.h"

struct job {
    pid_t process;
    int output; /* ends when the job does */
    FILE *messages;
};

/* Has a new process call `work`. Its standard input is `input`, if that is not NULL. */
struct job job_start(void (*work)(void *context), void *context, FILE *input);

/* Has it end its stages, and then itself. */
void job_cancel(const struct job *job);

/* Once its output has ended. Returns whether it succeeded, and adds its complaint if not. */
bool job_finish(struct job *job, struct text *complaint);

/* Runs a job that prints nothing. If it fails, so does this program, with its message. */
void job_insist(void (*work)(void *context), void *context);

/* Within a job: names the stage, and the knob unless that is NULL, that a failure is to be shown
 * beside. They follow the message, on a line of their own. */
void job_blame(const char *stage, const char *knob);

#endif
