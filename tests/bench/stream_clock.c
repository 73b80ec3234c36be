/* Linked into a program with --wrap, this measures where a stage's CPU time goes. At exit it adds a
 * line to $STREAM_CLOCK_LOG: the program, and then its seconds
 *   - in all;
 *   - in starting up, and reading and writing the stream;
 *   - in its kernels, outside parallel_for;
 *   - in reading what the stage before it made, which it cannot begin until that one is done. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/parallel.h"
#include "core/stream/reader.h"
#include "core/stream/writer.h"

static double cost, shared, last_step_at, handing_over;
static long timings;

static double cpu_seconds(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

__attribute__((constructor)) static void count_start_up(void)
{
    cost = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

static double seconds_to_read_clock(void)
{
    enum { READINGS = 200 };
    double begun = cpu_seconds(CLOCK_THREAD_CPUTIME_ID);

    for (int i = 1; i < READINGS; i++)
        cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    return (cpu_seconds(CLOCK_THREAD_CPUTIME_ID) - begun) / READINGS;
}

/* Each timing read the clock twice, and counted one reading's worth as cost. */
__attribute__((destructor)) static void report(void)
{
    double all = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    double clocking = (double)timings * seconds_to_read_clock();
    const char *path = getenv("STREAM_CLOCK_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;

    if (!log)
        return;
    fprintf(log, "%s %f %f %f %f\n", program_invocation_short_name, all - 2 * clocking,
            cost - clocking, all - cost - clocking - shared, handing_over);
    fclose(log);
}

#define CLOCKED(statement)                        \
    cost -= cpu_seconds(CLOCK_THREAD_CPUTIME_ID); \
    timings++;                                    \
    statement;                                    \
    cost += cpu_seconds(CLOCK_THREAD_CPUTIME_ID)

struct batch {
    parallel_job *job;
    void *context;
};

static _Thread_local bool in_job;

static void run_job(void *context, int index, int worker)
{
    const struct batch *batch = context;

    in_job = true;
    batch->job(batch->context, index, worker);
    in_job = false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
__typeof__(reader_head) __real_reader_head, __wrap_reader_head;
__typeof__(reader_tile) __real_reader_tile, __wrap_reader_tile;
__typeof__(writer_tile) __real_writer_tile, __wrap_writer_tile;
__typeof__(writer_end_world) __real_writer_end_world, __wrap_writer_end_world;
__typeof__(world_add_step) __real_world_add_step, __wrap_world_add_step;
__typeof__(parallel_for) __real_parallel_for, __wrap_parallel_for;

/* A stage writes its step when its work is done, and then what it made. Only a batch's first world
 * is timed so, since the clock takes as long to read as a small world does. */
void __wrap_world_add_step(struct world *world, const char *command)
{
    if (handing_over == 0)
        last_step_at = cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    __real_world_add_step(world, command);
}

void __wrap_parallel_for(int count, parallel_job *job, void *context)
{
    if (in_job || count < 2) {
        __real_parallel_for(count, job, context);
        return;
    }
    shared -= cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    __real_parallel_for(count, run_job, &(struct batch){job, context});
    shared += cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

bool __wrap_reader_head(struct reader *reader, struct world *world)
{
    CLOCKED(bool found = __real_reader_head(reader, world));
    if (handing_over == 0)
        handing_over = cpu_seconds(CLOCK_THREAD_CPUTIME_ID) - last_step_at;
    return found;
}

struct tile *__wrap_reader_tile(struct reader *reader, struct world *world)
{
    CLOCKED(struct tile *tile = __real_reader_tile(reader, world));
    return tile;
}

void __wrap_writer_tile(struct writer *writer, struct world *world, struct tile *tile)
{
    CLOCKED(__real_writer_tile(writer, world, tile));
}

void __wrap_writer_end_world(struct writer *writer, struct world *world)
{
    CLOCKED(__real_writer_end_world(writer, world));
}
/* NOLINTEND(bugprone-reserved-identifier) */
