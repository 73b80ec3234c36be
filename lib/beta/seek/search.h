/* A search: a question put to many seeds on every core, with the finds reported in the seeds'
 * order and as soon as that allows. Its memory does not depend on how many there are. */
#ifndef BETA_SEEK_SEARCH_H
#define BETA_SEEK_SEARCH_H

#include <pthread.h>
#include <stdatomic.h>

#include "beta/seek/question.h"
#include "core/parallel.h"

/* Seeds number 0 to `last`: those of `texts`, or if that is NULL the numbers from `first` up. */
struct seed_run {
    int64_t first;
    const char *const *texts;
    uint64_t last;
};

/* Takes whole lines: a seed and its columns. */
typedef void search_report(const char *lines, size_t length);

/* Another thread may read the fields below `lock` while it holds that. Nothing is reported then. */
struct search {
    const struct question *question;
    search_report *report;
    uint64_t limit;
    struct asker *askers[PARALLEL_MAX_THREADS];
    atomic_bool is_full;

    pthread_mutex_t lock;
    const struct seed_run *run; /* in hand, or NULL */
    uint64_t run_done;          /* how many of its seeds are settled and reported */
    uint64_t done, found;       /* of all runs */
};

void search_start(struct search *search, const struct question *question, uint64_t limit,
                  search_report *report);
void search_free(struct search *search);

/* Returns false once `limit` seeds have been found, in this run and those before. */
bool search_run(struct search *search, const struct seed_run *run);

/* Adds a seed as it was given, unless that would not stay text in a table; then, its number. */
void seed_run_spell(const struct seed_run *run, uint64_t index, struct text *text);

#endif
