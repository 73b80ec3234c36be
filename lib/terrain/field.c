#include "terrain/field.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/field_rows.h"

enum {
    MAX_HALVINGS = 20, /* which bring any layer down to one cell */
    BELL_MAX_REACH = 24,
    QUANTILE_BINS = 4096,
};

#define BELL_MIN_SPREAD 1.5F /* in coarse cells: under this, the coarse grid would show */

struct field field_new(int width, int depth)
{
    return (struct field){mem_alloc_unset((size_t)width * depth, sizeof(float)), width, depth};
}

void field_free(struct field field)
{
    mem_free(field.values);
}

static struct field copy_of(struct field field)
{
    field.values = mem_copy(field.values, field_cells(field), sizeof(float));
    return field;
}

int field_halvings(float cell, float largest)
{
    int halvings = 0;

    while (halvings < MAX_HALVINGS && cell * (float)(2 << halvings) <= largest)
        halvings++;
    return halvings;
}

float field_at(struct field field, float x, float z)
{
    x = clamp_float(x - 0.5F, 0, (float)(field.width - 1));
    z = clamp_float(z - 0.5F, 0, (float)(field.depth - 1));
    int west = (int)x, east = min_int(west + 1, field.width - 1), row = (int)z;
    const float *north = field_row(field, row), *south = field_row(field, row + 1);

    return mix_float(mix_float(north[west], north[east], x - (float)west),
                     mix_float(south[west], south[east], x - (float)west), z - (float)row);
}

struct resampling {
    field_row_kernel *kernel;
    struct field from, to;
};

static void resample_band(void *context, int first, int end)
{
    const struct resampling *job = context;

    for (int z = first; z < end; z++)
        job->kernel(job->from, z, field_row(job->to, z), job->to.width);
}

static struct field resample(field_row_kernel *kernel, struct field from, struct field to)
{
    bands_run(to.depth, resample_band, &(struct resampling){kernel, from, to});
    return to;
}

static struct field halve(struct field field)
{
    return resample(SIMD_PICK_LOOPS(field_halve_row), field,
                    field_new(field_halved(field.width, 1), field_halved(field.depth, 1)));
}

struct field field_shrink(struct field field, int halvings)
{
    struct field coarse = halvings ? halve(field) : copy_of(field);

    for (int done = 1; done < halvings; done++) {
        struct field coarser = halve(coarse);
        field_free(coarse);
        coarse = coarser;
    }
    return coarse;
}

/* Halves the field until one cell is left, then fills each copy's holes from the next coarser. */
static void fill_holes(struct field field)
{
    struct field copies[MAX_HALVINGS + 1];
    int level = 0;

    copies[0] = field;
    for (; field_cells(copies[level]) > 1; level++)
        copies[level + 1] = halve(copies[level]);
    if (isnan(copies[level].values[0]))
        copies[level].values[0] = 0;
    for (; level > 0; level--) {
        struct field fine = copies[level - 1];
        for (int z = 0; z < fine.depth; z++) {
            float *row = field_row(fine, z);
            for (int x = 0; x < fine.width; x++)
                if (isnan(row[x]))
                    row[x] = field_at(copies[level], ((float)x + 0.5F) / 2, ((float)z + 0.5F) / 2);
        }
        field_free(copies[level]);
    }
}

struct field field_coarse_ground(const struct heightmap *map, int halvings)
{
    struct field coarse = field_shrink(field_of_heights(map), halvings);

    if (map->has_holes)
        fill_holes(coarse);
    return coarse;
}

struct smooth_field smooth_field_from(struct field coarse, int halvings, int width, int depth)
{
    for (int level = clamp_int(halvings - 1, 0, MAX_HALVINGS); level > 0; level--) {
        struct field finer = field_new(field_halved(width, level), field_halved(depth, level));
        resample(SIMD_PICK_LOOPS(field_double_row), coarse, finer);
        field_free(coarse);
        coarse = finer;
    }
    return (struct smooth_field){coarse, width, halvings > 0};
}

void smooth_field_row(const struct smooth_field *field, int z, float *row)
{
    if (field->is_halved)
        SIMD_PICK_LOOPS(field_double_row)(field->stored, z, row, field->width);
    else
        memcpy(row, field_row(field->stored, z), field->width * sizeof *row);
}

void smooth_field_unfold(struct smooth_field field, int depth, float *values)
{
    struct field whole = {values, field.width, depth};

    if (field.is_halved)
        resample(SIMD_PICK_LOOPS(field_double_row), field.stored, whole);
    else
        memcpy(values, field.stored.values, field_cells(whole) * sizeof *values);
    field_free(field.stored);
}

struct adding {
    struct smooth_field from;
    struct field to;
};

static void add_band(void *context, int first, int end)
{
    const struct adding *job = context;
    float *row = mem_alloc_unset(job->to.width, sizeof *row);

    for (int z = first; z < end; z++) {
        smooth_field_row(&job->from, z, row);
        SIMD_PICK_LOOPS(field_add_row)(field_row(job->to, z), row, 1, job->to.width);
    }
    mem_free(row);
}

void smooth_field_add(struct smooth_field field, struct field to)
{
    bands_run(to.depth, add_band, &(struct adding){field, to});
    field_free(field.stored);
}

struct bell {
    int reach;
    float weights[2 * BELL_MAX_REACH + 1];
};

static struct bell bell_of(float spread)
{
    struct bell bell = {.reach = (int)min_float(ceilf(2.5F * spread), BELL_MAX_REACH)};
    float sum = 0;

    for (int i = 0; i <= 2 * bell.reach; i++) {
        double away = (i - bell.reach) / fmax(spread, 0.1);
        bell.weights[i] = (float)portable_exp(-away * away / 2);
        sum += bell.weights[i];
    }
    for (int i = 0; i <= 2 * bell.reach; i++)
        bell.weights[i] /= sum;
    return bell;
}

struct blurring {
    struct field from, to;
    struct bell across, down;
};

static void blur_band(void *context, int first, int end)
{
    const struct blurring *job = context;
    field_add_kernel *add = SIMD_PICK_LOOPS(field_add_row);
    int width = job->from.width, rim = job->across.reach;
    float *padded = mem_alloc_unset(width + 2 * rim, sizeof *padded), *line = padded + rim;

    for (int z = first; z < end; z++) {
        float *row = field_row(job->to, z);
        memset(line, 0, width * sizeof *line);
        for (int i = 0; i <= 2 * job->down.reach; i++)
            add(line, field_row(job->from, z + i - job->down.reach), job->down.weights[i], width);
        for (int i = 1; i <= rim; i++) {
            line[-i] = line[0];
            line[width - 1 + i] = line[width - 1];
        }
        memset(row, 0, width * sizeof *row);
        for (int i = 0; i <= 2 * rim; i++)
            add(row, padded + i, job->across.weights[i], width);
    }
    mem_free(padded);
}

struct smooth_field field_local_mean(const struct heightmap *map, float spread)
{
    float spread_x = spread / map->cell_x, spread_z = spread / map->cell_z;
    int halvings = field_halvings(BELL_MIN_SPREAD, min_float(spread_x, spread_z));
    float block = (float)(1 << halvings);
    struct blurring job = {
        .from = field_coarse_ground(map, halvings),
        .across = bell_of(spread_x / block),
        .down = bell_of(spread_z / block),
    };

    job.to = field_new(job.from.width, job.from.depth);
    bands_run(job.to.depth, blur_band, &job);
    field_free(job.from);
    return smooth_field_from(job.to, halvings, map->width, map->depth);
}

void field_blur(struct field field, float spread)
{
    struct heightmap map = field_as_map(field, HEIGHTMAP_NO_SEA);

    smooth_field_unfold(field_local_mean(&map, spread), field.depth, field.values);
}

struct ranging {
    struct field field;
    struct extremes *of_bands;
};

static void range_band(void *context, int first, int end)
{
    const struct ranging *job = context;

    job->of_bands[first / BAND_ROWS] = SIMD_PICK_LOOPS(field_find_extremes)(
        field_row(job->field, first), (size_t)(end - first) * job->field.width);
}

struct extremes field_extremes(struct field field)
{
    int bands = ceil_div(field.depth, BAND_ROWS);
    struct ranging job = {field, mem_alloc_unset(bands, sizeof *job.of_bands)};
    struct extremes range = {INFINITY, -INFINITY};

    bands_run(field.depth, range_band, &job);
    for (int band = 0; band < bands; band++) {
        range.low = min_float(job.of_bands[band].low, range.low);
        range.high = max_float(job.of_bands[band].high, range.high);
    }
    mem_free(job.of_bands);
    return range;
}

float field_quantile(struct field field, float floor, float share)
{
    struct extremes range = field_extremes(field);
    float low = max_float(range.low, floor), bin_width = (range.high - low) / QUANTILE_BINS;
    int counts[QUANTILE_BINS] = {0}, total = 0, bin = 0;

    if (!(bin_width > 0))
        return low;
    for (size_t i = 0; i < field_cells(field); i++) {
        if (field.values[i] > floor) {
            counts[(int)min_float((field.values[i] - low) / bin_width, QUANTILE_BINS - 1)]++;
            total++;
        }
    }
    for (int left = (int)((double)share * total); left > 0 && bin < QUANTILE_BINS; bin++)
        left -= counts[bin];
    return low + bin_width * (float)bin;
}
