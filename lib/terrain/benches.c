#include "terrain/benches.h"

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/field.h"

struct benching {
    struct bench_params params;
    struct field heights;
    struct smooth_field mean;
    float sea_level;
};

static void bench_band(void *context, int first, int end)
{
    const struct benching job = *(const struct benching *)context;
    float *mean = mem_alloc_unset(job.heights.width, sizeof *mean);

    for (int z = first; z < end; z++) {
        float *row = field_row(job.heights, z);
        smooth_field_row(&job.mean, z, mean);
        for (int x = 0; x < job.heights.width; x++) {
            /* The S-curve less the straight line: steepest at the mean, and dying away. */
            float over = row[x] - mean[x], share = over / job.params.height;
            float push = job.params.strength * over / (1 + share * share);

            /* It fades towards the shore, too fast for any land to sink. */
            float inland = clamp_float((row[x] - job.sea_level) / (3 * job.params.height), 0, 1);
            row[x] = inland > 0 ? row[x] + inland * push : row[x];
        }
    }
    mem_free(mean);
}

void benches_cut(const struct bench_params *params, const struct heightmap *map)
{
    struct benching job = {*params, field_of_heights(map),
                           field_local_mean(map, params->radius / 2), map->sea_level};

    bands_run(map->depth, bench_band, &job);
    field_free(job.mean.stored);
}
