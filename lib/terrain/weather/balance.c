#include "terrain/weather/balance.h"

#include "core/memory.h"
#include "terrain/bands.h"

enum { LANES = 16 }; /* sums kept side by side, which the compiler may then vectorise */

struct totals {
    double gained, lost;
};

struct balancing {
    struct smooth_field changes;
    struct field heights;
    struct totals *rows;
    float gain_share, loss_share;
};

static void total_band(void *context, int first, int end)
{
    const struct balancing *job = context;
    int width = job->heights.width;
    float *changes = mem_alloc(width + LANES, sizeof *changes);

    for (int z = first; z < end; z++) {
        const float *heights = field_row(job->heights, z);
        float gained[LANES] = {0}, lost[LANES] = {0};
        smooth_field_row(&job->changes, z, changes);
        for (int x = 0; x < width; x++)
            changes[x] = isnan(heights[x]) ? 0 : changes[x];
        for (const float *run = changes; run < changes + width; run += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                gained[lane] += max_float(run[lane], 0);
                lost[lane] -= min_float(run[lane], 0);
            }
        }
        for (int lane = 0; lane < LANES; lane++) {
            job->rows[z].gained += gained[lane];
            job->rows[z].lost += lost[lane];
        }
    }
    mem_free(changes);
}

static void add_band(void *context, int first, int end)
{
    const struct balancing job = *(const struct balancing *)context;
    float *changes = mem_alloc_unset(job.heights.width, sizeof *changes);

    for (int z = first; z < end; z++) {
        float *heights = field_row(job.heights, z);
        smooth_field_row(&job.changes, z, changes);
        for (int x = 0; x < job.heights.width; x++)
            heights[x] += changes[x] * (changes[x] > 0 ? job.gain_share : job.loss_share);
    }
    mem_free(changes);
}

void balance_add(struct smooth_field changes, const struct heightmap *map)
{
    struct balancing job = {changes, field_of_heights(map), mem_alloc(map->depth, sizeof *job.rows),
                            1, 1};
    struct totals all = {0};

    bands_run(map->depth, total_band, &job);
    for (int z = 0; z < map->depth; z++) {
        all.gained += job.rows[z].gained;
        all.lost += job.rows[z].lost;
    }
    if (all.gained > all.lost)
        job.gain_share = (float)(all.lost / all.gained);
    if (all.lost > all.gained)
        job.loss_share = (float)(all.gained / all.lost);
    bands_run(map->depth, add_band, &job);
    mem_free(job.rows);
    field_free(changes.stored);
}
