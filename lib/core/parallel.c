#include "core/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "core/fail.h"
#include "core/guest.h"
#include "core/maths.h"
#include "core/number.h"
#include "core/system.h"

/* The same everywhere, whatever the C library's default or `ulimit -s`. */
enum { STACK_BYTES = 4 << 20 };

/* Helpers start when first needed, and sleep between batches. The caller works too, and never
 * waits for a helper that has not joined in: on a busy machine one may be slow to wake. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t batch_opened, helper_left;
    int helpers_started, helpers_numbered, helpers_working;
    parallel_job *job;
    void *context;
    int count;
    atomic_int next;
} pool = {
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .batch_opened = PTHREAD_COND_INITIALIZER,
    .helper_left = PTHREAD_COND_INITIALIZER,
};

static _Thread_local int this_worker;
static _Thread_local bool in_job, is_alone;

void parallel_keep_alone(bool alone)
{
    is_alone = alone;
}

int parallel_threads(void)
{
    static int threads;

    if (is_alone)
        return 1;
    if (threads)
        return threads;
    const char *wanted = getenv("WORLDPIPE_THREADS");
    if (!wanted || !*wanted)
        threads = clamp_int(system_processors(), 1, PARALLEL_MAX_THREADS);
    else if (!parse_int(wanted, 1, PARALLEL_MAX_THREADS, &threads))
        fail_usage("WORLDPIPE_THREADS must be from 1 to %d, not \"%s\"", PARALLEL_MAX_THREADS,
                   wanted);
    return threads;
}

/* Called with the lock held, and holds it again on return. */
static void take_jobs(void)
{
    pthread_mutex_unlock(&pool.lock);
    in_job = true;
    for (int index; (index = atomic_fetch_add(&pool.next, 1)) < pool.count;)
        pool.job(pool.context, index, this_worker);
    in_job = false;
    pthread_mutex_lock(&pool.lock);
}

static void *help(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    this_worker = ++pool.helpers_numbered;
    for (;;) {
        while (pool.next >= pool.count)
            pthread_cond_wait(&pool.batch_opened, &pool.lock);
        pool.helpers_working++;
        take_jobs();
        if (--pool.helpers_working == 0)
            pthread_cond_signal(&pool.helper_left);
    }
    return unused;
}

/* If the system refuses a thread, the work is done by those there are. */
static void start_helpers(int wanted)
{
    pthread_attr_t attributes;
    pthread_t thread;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    while (pool.helpers_started < wanted && pthread_create(&thread, &attributes, help, NULL) == 0)
        pool.helpers_started++;
    pthread_attr_destroy(&attributes);
}

void parallel_for(int count, parallel_job *job, void *context)
{
    int threads = min_int(parallel_threads(), count);

    if (threads <= 1 || in_job) {
        for (int index = 0; index < count; index++)
            job(context, index, this_worker);
        return;
    }
    pthread_mutex_lock(&pool.lock);
    start_helpers(threads - 1);
    pool.job = job;
    pool.context = context;
    pool.count = count;
    pool.next = 0;
    pthread_cond_broadcast(&pool.batch_opened);
    take_jobs();
    while (pool.helpers_working > 0)
        pthread_cond_wait(&pool.helper_left, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}
