/* Linked into a program with --wrap, this measures what being a stage costs it: the CPU time of
 * starting up, and of reading and writing the stream. At exit it adds a line to $STREAM_CLOCK_LOG:
 * the program, its CPU seconds in all, and that cost. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/stream/reader.h"
#include "core/stream/writer.h"

static double cost;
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
    fprintf(log, "%s %f %f\n", program_invocation_short_name, all - 2 * clocking, cost - clocking);
    fclose(log);
}

#define CLOCKED(statement)                        \
    cost -= cpu_seconds(CLOCK_THREAD_CPUTIME_ID); \
    timings++;                                    \
    statement;                                    \
    cost += cpu_seconds(CLOCK_THREAD_CPUTIME_ID)

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
__typeof__(reader_head) __real_reader_head, __wrap_reader_head;
__typeof__(reader_tile) __real_reader_tile, __wrap_reader_tile;
__typeof__(writer_tile) __real_writer_tile, __wrap_writer_tile;
__typeof__(writer_end_world) __real_writer_end_world, __wrap_writer_end_world;

bool __wrap_reader_head(struct reader *reader, struct world *world)
{
    CLOCKED(bool found = __real_reader_head(reader, world));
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
