/* The Studio's private folder, which its processes share: the cache of outputs, the uploads, and a
 * folder for each job to work in. */
#ifndef STUDIO_STORE_H
#define STUDIO_STORE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Makes the folder, having removed any that a killed Studio left. */
void store_create(long long cache_bytes);
void store_destroy(void);

/* Moves this process into an empty folder of its own, in whose parent it may keep drafts. */
void store_enter_job(void);
void store_remove_job(pid_t job);

/* The cached output, open for reading, or -1. */
int store_find(uint64_t key);

/* Waits until no other job is making this output. A claim ends with its job, if not before. */
void store_claim(uint64_t key);
void store_release(uint64_t key);

/* Moves a file into the cache, and drops the least recently used if that is now too full. */
void store_keep(uint64_t key, const char *path);

/* Where an upload of this name is, if there is one. The caller is to mem_free it. */
char *store_upload_path(const char *name);

/* Moves a file among the uploads. Fails if they would be too many. */
void store_keep_upload(const char *name, const char *path);

#endif
