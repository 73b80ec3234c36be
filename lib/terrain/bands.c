#include "terrain/bands.h"

#include "core/maths.h"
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
