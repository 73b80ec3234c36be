#include "beta/caves/carver.h"

#include "beta/caves/dig.h"
#include "beta/caves/source.h"
#include "core/memory.h"
#include "core/parallel.h"

/* The sources at one x, north first; most are NULL. */
struct source_file {
    struct cave_source *sources[SOURCE_SPAN];
};

struct carver {
    struct chunk_seeder seeder;
    enum dimension dimension;

    int x, z, count; /* the row in hand */
    uint8_t *const *blocks;
    struct source_file *files; /* from x - SOURCE_REACH to as far beyond the row's other end */
    int file_count;
    int new_rows; /* how many of each file's sources have yet to come into reach */
};

struct carver *carver_new(int64_t seed, enum dimension dimension)
{
    struct carver *carver = mem_alloc(1, sizeof *carver);

    traces_prepare();
    carver->seeder = chunk_seeder_of(seed);
    carver->dimension = dimension;
    return carver;
}

static void forget_sources(struct carver *carver)
{
    for (int i = 0; i < carver->file_count; i++)
        for (int k = 0; k < SOURCE_SPAN; k++)
            cave_source_free(carver->files[i].sources[k]);
    mem_free(carver->files);
}

void carver_free(struct carver *carver)
{
    if (carver)
        forget_sources(carver);
    mem_free(carver);
}

static void plan_file(void *context, int index, int worker)
{
    const struct carver *carver = context;
    struct cave_source **sources = carver->files[index].sources;

    (void)worker;
    for (int k = 0; k < SOURCE_SPAN; k++) {
        if (k < carver->new_rows)
            cave_source_free(sources[k]);
        sources[k] =
            k + carver->new_rows < SOURCE_SPAN
                ? sources[k + carver->new_rows]
                : cave_source_new(&carver->seeder, carver->dimension,
                                  carver->x - SOURCE_REACH + index, carver->z - SOURCE_REACH + k);
        if (sources[k])
            cave_source_plan_row(sources[k], carver->x, carver->x + carver->count - 1, carver->z);
    }
}

static void prefetch_steps(const struct trace *trace)
{
    enum { STEPS_PER_CACHE_LINE = 64 / sizeof(struct trace_step) };

    __builtin_prefetch(&trace->start.squash);
    for (int i = 0; i < trace->step_count; i += STEPS_PER_CACHE_LINE)
        __builtin_prefetch(trace->steps + i);
}

static void carve_chunk(void *context, int index, int worker)
{
    const struct carver *carver = context;
    struct trace_list lists[SOURCE_SPAN * SOURCE_SPAN];
    int list_count = 0;
    struct dig dig;

    (void)worker;
    if (!carver->blocks[index])
        return;
    for (int i = 0; i < SOURCE_SPAN; i++)
        for (int k = 0; k < SOURCE_SPAN; k++) {
            const struct cave_source *source = carver->files[index + i].sources[k];
            if (source)
                lists[list_count++] = cave_source_traces(source, carver->x + index);
        }
    for (int i = 0; i < list_count; i++)
        for (int n = 0; n < lists[i].count; n++)
            prefetch_steps(lists[i].traces[n]);
    dig_start(&dig, carver->dimension, carver->x + index, carver->z, carver->blocks[index]);
    for (int i = 0; i < list_count; i++)
        for (int n = 0; n < lists[i].count; n++)
            dig_trace(&dig, lists[i].traces[n]);
    dig_finish(&dig);
}

void carver_carve_row(struct carver *carver, int x, int z, int count, uint8_t *const *blocks)
{
    carver->new_rows = 1;
    if (x != carver->x || z != carver->z + 1 || count != carver->count) {
        forget_sources(carver);
        carver->file_count = count + 2 * SOURCE_REACH;
        carver->files = mem_alloc(carver->file_count, sizeof *carver->files);
        carver->new_rows = SOURCE_SPAN;
    }
    carver->x = x;
    carver->z = z;
    carver->count = count;
    carver->blocks = blocks;
    parallel_for(carver->file_count, plan_file, carver);
    parallel_for(count, carve_chunk, carver);
}
