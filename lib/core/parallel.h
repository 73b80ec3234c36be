/* The one way to run work on threads. */
#ifndef CORE_PARALLEL_H
#define CORE_PARALLEL_H

enum { PARALLEL_MAX_THREADS = 256 };

/* WORLDPIPE_THREADS, or else the number of processors that this process may use. */
int parallel_threads(void);

/* `worker` is below parallel_threads() and no two running jobs share one: use it to pick scratch
 * space, never to decide a result. */
typedef void parallel_job(void *context, int index, int worker);

/* Runs job(context, index, worker) for each index below `count`, and returns when all are done.
 * Jobs start in rising order. A call from inside a job runs on that job's thread. */
void parallel_for(int count, parallel_job *job, void *context);

#endif
