/* Each band of rows deals its cells on to shelves by level, and each shelf is then sorted alone.
 * No step disturbs the order of equals. */
#include "terrain/drainage/level_sort.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/bands.h"
#include "terrain/drainage/level_heap.h"

enum { SHELVES = 64, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

struct sorting {
    struct field levels;
    float floor, foot, shelf_height;
    int (*places)[SHELVES]; /* how many each band has for each shelf; then where its next goes */
    int starts[SHELVES + 1];
    int *cells;
};

static int shelf_of(const struct sorting *job, float level)
{
    return (int)clamp_float((level - job->foot) / job->shelf_height, 0, SHELVES - 1);
}

static void count_band(void *context, int first, int end)
{
    const struct sorting *job = context;
    int *counts = job->places[first / BAND_ROWS];

    for (int cell = first * job->levels.width; cell < end * job->levels.width; cell++)
        if (job->levels.values[cell] > job->floor)
            counts[shelf_of(job, job->levels.values[cell])]++;
}

static void deal_band(void *context, int first, int end)
{
    const struct sorting *job = context;
    int *places = job->places[first / BAND_ROWS];

    for (int cell = first * job->levels.width; cell < end * job->levels.width; cell++)
        if (job->levels.values[cell] > job->floor)
            job->cells[places[shelf_of(job, job->levels.values[cell])]++] = cell;
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, int count, int shift)
{
    int places[DIGITS + 1] = {0};

    for (int i = 0; i < count; i++)
        places[(from[i] >> shift) % DIGITS + 1]++;
    for (int digit = 1; digit < DIGITS; digit++)
        places[digit] += places[digit - 1];
    for (int i = 0; i < count; i++)
        to[places[(from[i] >> shift) % DIGITS]++] = from[i];
}

static void sort_shelf(void *context, int shelf, int worker)
{
    const struct sorting *job = context;
    int *cells = job->cells + job->starts[shelf];
    int count = job->starts[shelf + 1] - job->starts[shelf];
    uint64_t *keys = mem_alloc_unset(count, 2 * sizeof *keys), *spare = keys + count;

    (void)worker;
    for (int i = 0; i < count; i++)
        keys[i] = (uint64_t)level_rank(job->levels.values[cells[i]]) << 32 | (uint32_t)cells[i];
    for (int shift = 32; shift < 64; shift += 2 * DIGIT_BITS) {
        sort_by_digit(keys, spare, count, shift);
        sort_by_digit(spare, keys, count, shift + DIGIT_BITS);
    }
    for (int i = 0; i < count; i++)
        cells[i] = (int)(uint32_t)keys[i];
    mem_free(keys);
}

int level_sort(struct field levels, float floor, int *cells)
{
    struct extremes range = field_extremes(levels);
    struct sorting job = {levels, floor, .foot = max_float(range.low, floor)};
    int bands = ceil_div(levels.depth, BAND_ROWS), total = 0;

    job.shelf_height = (range.high - job.foot) / SHELVES;
    job.places = mem_alloc(bands, sizeof *job.places);
    job.cells = cells;
    bands_run(levels.depth, count_band, &job);
    for (int shelf = 0; shelf < SHELVES; shelf++) {
        for (int band = 0; band < bands; band++) {
            int count = job.places[band][shelf];
            job.places[band][shelf] = total;
            total += count;
        }
        job.starts[shelf + 1] = total;
    }
    bands_run(levels.depth, deal_band, &job);
    parallel_for(SHELVES, sort_shelf, &job);
    mem_free(job.places);
    return total;
}
