#include "terrain/bands.h"

#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"

struct bands {
    int depth;
    band_job *job;
    void *context;
};

static void run_band(void *context, int index, int worker)
{
    const struct bands *bands = context;
    int first = index * BAND_ROWS;

    (void)worker;
    bands->job(bands->context, first, min_int(first + BAND_ROWS, bands->depth));
}

void bands_run(int depth, band_job *job, void *context)
{
    parallel_for(ceil_div(depth, BAND_ROWS), run_band, &(struct bands){depth, job, context});
}

struct testing {
    row_test *test;
    const void *context;
    bool *verdicts;
};

static void test_band(void *context, int first, int end)
{
    const struct testing *job = context;

    for (int z = first; z < end; z++)
        job->verdicts[z] = job->test(job->context, z);
}

bool *bands_test_rows(int depth, row_test *test, const void *context)
{
    struct testing job = {test, context, mem_alloc_unset(depth, sizeof(bool))};

    bands_run(depth, test_band, &job);
    return job.verdicts;
}
