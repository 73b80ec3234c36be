/* A file that appears whole or not at all. It is written under a hidden name, and removed if the
 * program fails or is interrupted before it is published. Use drafts from one thread. */
#ifndef CORE_DRAFT_H
#define CORE_DRAFT_H

#include <stdio.h>

struct draft {
    FILE *file; /* open for writing and reading, until draft_close */
    char *path, *hidden_path;
    struct draft *next;
};

struct draft *draft_open(const char *path);

/* Flushes and closes the file but leaves it hidden, so that many can be published together. */
void draft_close(struct draft *draft);

/* Each of these frees the draft. Publishing replaces any file at its path. */
void draft_publish(struct draft *draft);
void draft_discard(struct draft *draft);

#endif
