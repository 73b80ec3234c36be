/* Running another program, with no shell between. */
#ifndef CORE_CHILD_H
#define CORE_CHILD_H

#include "core/words.h"

struct child {
    const struct words *command; /* its first word is looked for on PATH */
    const char *input;           /* a path; NULL gives it nothing to read */
    const char *output;          /* a path; NULL has what it prints added to `printed` */
    struct text *printed;        /* if this is NULL too, it prints where we do */
    enum { MESSAGES_SHOWN, MESSAGES_DROPPED, MESSAGES_KEPT /* in `printed` */ } messages;
};

/* Waits for it, and returns its exit status as sh would. Fails if it cannot be started. */
int child_run(struct child child);

/* What a command prints, kept in its arena. If it fails, so do we, with its message. */
char *child_output(const struct words *command);

#endif
