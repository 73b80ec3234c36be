/* A file or folder that appears whole or not at all. It is written under a hidden name, and removed
 * if the program fails or is interrupted before it is published. What a kill leaves behind is
 * removed by the next draft of the same path. Use drafts from one thread. */
#ifndef CORE_DRAFT_H
#define CORE_DRAFT_H

#include <stdbool.h>
#include <stdio.h>

struct draft {
    FILE *file;        /* open for writing, until draft_close; NULL for a folder */
    char *name;        /* for messages; it starts as the path that was given */
    char *path;        /* where that path's symbolic links lead */
    char *hidden_path; /* NULL for a device or pipe, which is written to as it is */
    bool replaces;     /* a file, whose owner and mode it has taken */
    struct draft *next;
};

struct draft *draft_open(const char *path);

/* A folder that is not there yet. Draft its files in `hidden_path`, and publish them before it. */
struct draft *draft_folder(const char *path);

/* Flushes and closes the file but leaves it hidden, so that many can be published together. */
void draft_close(struct draft *draft);

/* Publishes the drafts in order, and frees them. A signal that comes meanwhile waits for the last.
 * A kill cannot, and so leaves an empty file at `marker`, unless that is NULL. */
void draft_commit(struct draft *const *drafts, size_t count, const char *marker);

/* A commit of one. */
void draft_publish(struct draft *draft);

/* Whether an entry of a folder is some program's draft. */
bool draft_is_hidden_name(const char *entry);

#endif
