#include "grid/resample.h"

#include <math.h>
#include <string.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "grid/taps.h"

/* Resampling along one axis. */
struct pass {
    const struct layer *from;
    struct layer *to;
    bool along_x;
    const struct taps *taps;
};

struct resample_axis resample_by_cells(int from, int to)
{
    double step = (double)from / to;

    return (struct resample_axis){to, (step - 1) / 2, step};
}

struct resample_axis resample_by_corners(int from, int to)
{
    return (struct resample_axis){to, 0, (from - 1.0) / (to - 1)};
}

int resample_nearest(struct resample_axis axis, int index, int limit)
{
    return clamp_int((int)floor(axis.first + index * axis.step + 0.5), 0, limit - 1);
}

static void *pick_nearest(const struct layer *layer, struct resample_grid grid)
{
    /* A 2D layer is lines of cells from west to east, and a 3D one lines of columns southward. */
    bool is_solid = layer->height > 0;
    struct resample_axis across = is_solid ? grid.x : grid.z, along = is_solid ? grid.z : grid.x;
    int lines = is_solid ? layer->width : layer->depth;
    int length = is_solid ? layer->depth : layer->width;
    size_t size = type_facts[layer->type].size * (size_t)max_int(layer->height, 1);
    char *samples = mem_alloc_unset((size_t)across.count * (size_t)along.count, size);
    char *next = samples;

    for (int i = 0; i < across.count; i++) {
        const char *line =
            (char *)layer->samples + resample_nearest(across, i, lines) * size * length;
        for (int k = 0; k < along.count; k++, next += size)
            memcpy(next, line + resample_nearest(along, k, length) * size, size);
    }
    return samples;
}

/* A tent, or the Catmull-Rom spline: both pass through the old samples. */
static double weight_at(double distance, enum resample_method method)
{
    double d = fabs(distance);

    if (method == RESAMPLE_LINEAR)
        return d < 1 ? 1 - d : 0;
    if (d < 1)
        return (1.5 * d - 2.5) * d * d + 1;
    return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

/* Fills `taps`, and returns the array of their weights. Beyond an edge, the edge repeats. */
static double *plan_taps(struct taps *taps, struct resample_axis axis, int limit,
                         enum resample_method method)
{
    double spread = axis.step > 1 ? axis.step : 1;
    double reach = spread * (method == RESAMPLE_LINEAR ? 1 : 2);
    size_t room = (size_t)(2 * reach) + 2;
    double *all_weights = mem_alloc((size_t)axis.count * room, sizeof *all_weights);

    for (int i = 0; i < axis.count; i++) {
        double place = axis.first + i * axis.step, total = 0;
        double *weights = all_weights + (size_t)i * room;
        int low = (int)floor(place - reach) + 1, high = (int)ceil(place + reach) - 1;
        int first = clamp_int(low, 0, limit - 1), last = clamp_int(high, 0, limit - 1);

        for (int k = low; k <= high; k++) {
            double weight = weight_at((k - place) / spread, method);
            weights[clamp_int(k, first, last) - first] += weight;
            total += weight;
        }
        for (int k = 0; k <= last - first; k++)
            weights[k] /= total;
        taps[i] = (struct taps){resample_nearest(axis, i, limit), first, last - first + 1, weights};
    }
    return all_weights;
}

/* Old sample k is at start + k * stride. The nearest stands in for any that is missing. */
static double blend(const struct layer *from, size_t start, size_t stride, const struct taps *taps)
{
    double nearest = layer_get(from, start + (size_t)taps->nearest * stride);
    double low = nearest, high = nearest, sum = 0;

    if (!isfinite(nearest))
        return nearest;
    for (int k = 0; k < taps->count; k++) {
        double value = layer_get(from, start + (size_t)(taps->first + k) * stride);
        value = isfinite(value) ? value : nearest;
        low = value < low ? value : low;
        high = value > high ? value : high;
        sum += taps->weights[k] * value;
    }
    return sum < low ? low : sum > high ? high : sum;
}

static void blend_row(void *context, int z, int worker)
{
    const struct pass *pass = context;
    struct layer *to = pass->to;
    size_t from_width = (size_t)pass->from->width;
    double missing = type_facts[to->type].is_real ? NAN : to->about.nodata;

    (void)worker;
    for (int x = 0; x < to->width; x++) {
        double value = pass->along_x ? blend(pass->from, z * from_width, 1, &pass->taps[x])
                                     : blend(pass->from, (size_t)x, from_width, &pass->taps[z]);
        sample_put(to->samples, to->type, (size_t)z * to->width + x,
                   isnan(value) ? missing : value);
    }
}

static void blend_floats_along_z(void *context, int z, int worker)
{
    const struct pass *pass = context;
    int width = pass->to->width;
    float *row = (float *)pass->to->samples + (size_t)z * width;
    taps_blender *blend_lines = SIMD_PICK_LOOPS(taps_blend);

    (void)worker;
    blend_lines(row, pass->from->samples, (size_t)width, &pass->taps[z], width);
}

/* A strip of rows is turned, so that they lie side by side. */
static void blend_floats_along_x(void *context, int strip, int worker)
{
    const struct pass *pass = context;
    size_t from_width = (size_t)pass->from->width, to_width = (size_t)pass->to->width;
    int first = strip * TAPS_MIN_LINES, rows = min_int(TAPS_MIN_LINES, pass->to->depth - first);
    const float *from = (const float *)pass->from->samples + first * from_width;
    float *to = (float *)pass->to->samples + first * to_width;
    float *turned = mem_alloc(from_width, sizeof(float[TAPS_MIN_LINES]));
    taps_blender *blend_lines = SIMD_PICK_LOOPS(taps_blend);

    (void)worker;
    for (size_t x = 0; x < from_width; x++)
        for (int row = 0; row < rows; row++)
            turned[x * TAPS_MIN_LINES + row] = from[row * from_width + x];
    for (size_t west = 0; west < to_width; west += TAPS_MIN_LINES) {
        float made[TAPS_MIN_LINES][TAPS_MIN_LINES];
        int columns = min_int(TAPS_MIN_LINES, (int)(to_width - west));
        for (int i = 0; i < columns; i++)
            blend_lines(made[i], turned, TAPS_MIN_LINES, &pass->taps[west + i], TAPS_MIN_LINES);
        for (int row = 0; row < rows; row++)
            for (int i = 0; i < columns; i++)
                to[row * to_width + west + i] = made[i][row];
    }
    mem_free(turned);
}

/* `to` comes with its type, and gets its size and samples. */
static void run_pass(const struct layer *from, struct layer *to, bool along_x,
                     struct resample_grid grid, enum resample_method method)
{
    struct resample_axis axis = along_x ? grid.x : grid.z;
    struct taps *taps = mem_alloc_unset((size_t)axis.count, sizeof *taps);
    double *weights = plan_taps(taps, axis, along_x ? from->width : from->depth, method);
    struct pass pass = {from, to, along_x, taps};

    to->width = along_x ? axis.count : from->width;
    to->depth = along_x ? from->depth : axis.count;
    to->samples = mem_alloc_unset(layer_bytes(to), 1);
    if (!simd_bits() || to->type != TYPE_F32 || min_int(to->width, to->depth) < TAPS_MIN_LINES)
        parallel_for(to->depth, blend_row, &pass);
    else if (along_x)
        parallel_for(ceil_div(to->depth, TAPS_MIN_LINES), blend_floats_along_x, &pass);
    else
        parallel_for(to->depth, blend_floats_along_z, &pass);
    mem_free(weights);
    mem_free(taps);
}

void *resample_layer(const struct layer *layer, struct resample_grid grid,
                     enum resample_method method)
{
    if (method == RESAMPLE_NEAREST)
        return pick_nearest(layer, grid);

    /* In this order, the grid between the passes is no larger than both the old and the new. */
    bool x_first = (double)grid.x.count * layer->depth <= (double)grid.z.count * layer->width;
    struct layer between = {.type = layer->type == TYPE_F32 ? TYPE_F32 : TYPE_F64};
    struct layer result = *layer;

    run_pass(layer, &between, x_first, grid, method);
    run_pass(&between, &result, !x_first, grid, method);
    mem_free(between.samples);
    return result.samples;
}
