#include "beta/seek/search.h"

#include <ctype.h>
#include <string.h>

#include "beta/exact/seed.h"
#include "beta/seek/duration.h"
#include "core/memory.h"

/* Seeds cost from nanoseconds to minutes, so each thread sizes its batches to take about this. */
#define BATCH_SECONDS 0.002

enum {
    MAX_BATCH_SEEDS = 1 << 16,
    ROUND_BATCHES = 4096, /* so at most this many wait on a slow one */
};

struct batch {
    uint64_t first, count;
    struct text lines;
    bool is_done;
};

/* All of it is under the search's lock, but for a batch that a thread has in hand. */
struct round {
    struct search *search;
    uint64_t next; /* seed to hand out */
    bool is_drained;
    int claimed, reported;
    struct batch batches[ROUND_BATCHES];
};

static int64_t seed_at(const struct seed_run *run, uint64_t index)
{
    return run->texts ? beta_seed_of_text(run->texts[index])
                      : (int64_t)((uint64_t)run->first + index);
}

/* A spreadsheet would take the first of these for a formula. */
static bool is_plain_text(const char *text)
{
    if (strchr("=+-@\"", *text))
        return false;
    while (*text && !iscntrl((unsigned char)*text))
        text++;
    return !*text;
}

void seed_run_spell(const struct seed_run *run, uint64_t index, struct text *text)
{
    if (run->texts && is_plain_text(run->texts[index]))
        text_add(text, run->texts[index]);
    else
        text_add(text, format_integer(seed_at(run, index)).text);
}

static struct batch *claim(struct round *round, uint64_t wanted)
{
    uint64_t others_left = round->search->run->last - round->next;

    if (round->is_drained || round->claimed == ROUND_BATCHES || round->search->is_full)
        return NULL;
    struct batch *batch = &round->batches[round->claimed++];
    round->is_drained = others_left < wanted;
    *batch = (struct batch){round->next, .count = round->is_drained ? others_left + 1 : wanted};
    round->next += batch->count;
    return batch;
}

static void try_batch(struct search *search, struct asker *asker, struct batch *batch)
{
    const struct seed_run *run = search->run;

    for (uint64_t i = 0; i < batch->count && !search->is_full; i++) {
        if (!asker_accepts(asker, seed_at(run, batch->first + i)))
            continue;
        seed_run_spell(run, batch->first + i, &batch->lines);
        asker_show(asker, &batch->lines);
        text_add(&batch->lines, "\n");
    }
}

static void report_batch(struct search *search, const struct batch *batch)
{
    const char *lines = text_string(&batch->lines), *end = lines;

    for (; *end && search->found < search->limit; search->found++)
        end = strchr(end, '\n') + 1;
    if (end > lines)
        search->report(lines, (size_t)(end - lines));
    search->is_full = search->found == search->limit;
    search->run_done += batch->count;
    search->done += batch->count;
}

static void report_ready(struct round *round)
{
    for (; round->reported < round->claimed; round->reported++) {
        struct batch *batch = &round->batches[round->reported];
        if (!batch->is_done)
            return;
        report_batch(round->search, batch);
        text_free(&batch->lines);
    }
}

static uint64_t resized(uint64_t size, double seconds)
{
    if (seconds < BATCH_SECONDS / 2 && size < MAX_BATCH_SEEDS)
        return size * 2;
    return seconds > BATCH_SECONDS * 2 ? (uint64_t)((double)size * BATCH_SECONDS / seconds) + 1
                                       : size;
}

static void work(void *context, int index, int worker)
{
    struct round *round = context;
    struct search *search = round->search;
    uint64_t size = 1;

    (void)index;
    if (!search->askers[worker])
        search->askers[worker] = asker_new(search->question);
    pthread_mutex_lock(&search->lock);
    for (struct batch *batch; (batch = claim(round, size));) {
        pthread_mutex_unlock(&search->lock);
        double begun = clock_seconds();
        try_batch(search, search->askers[worker], batch);
        size = resized(size, clock_seconds() - begun);
        pthread_mutex_lock(&search->lock);
        batch->is_done = true;
        report_ready(round);
    }
    pthread_mutex_unlock(&search->lock);
}

static void take_up(struct search *search, const struct seed_run *run)
{
    pthread_mutex_lock(&search->lock);
    search->run = run;
    search->run_done = 0;
    pthread_mutex_unlock(&search->lock);
}

bool search_run(struct search *search, const struct seed_run *run)
{
    struct round *round = mem_alloc(1, sizeof *round);

    round->search = search;
    take_up(search, run);
    while (!round->is_drained && !search->is_full) {
        round->claimed = round->reported = 0;
        parallel_for(run->last == 0 ? 1 : parallel_threads(), work, round);
    }
    take_up(search, NULL);
    mem_free(round);
    return !search->is_full;
}

void search_start(struct search *search, const struct question *question, uint64_t limit,
                  search_report *report)
{
    *search = (struct search){question, report, .limit = limit};
    pthread_mutex_init(&search->lock, NULL);
}

void search_free(struct search *search)
{
    for (int i = 0; i < PARALLEL_MAX_THREADS; i++)
        asker_free(search->askers[i]);
    pthread_mutex_destroy(&search->lock);
}
