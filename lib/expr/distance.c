/* Meijster's transform, in whole numbers: first the distance within each column, and then, along
 * each row, the lower envelope of the parabolas that those distances give. */
#include "expr/plane.h"

#include <stdint.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "expr/operation.h"
#include "terrain/bands.h"

enum {
    STRIP_COLUMNS = 256,
    NOWHERE = 1 << 30, /* or more: the column has no cell to measure to */
};

struct transform {
    struct plane *plane;
    int32_t *gaps; /* for each cell, the distance to the nearest in its column */
};

struct parabola {
    int64_t column;
    int64_t lift; /* its column and its gap, squared and added */
    int64_t from; /* the first x at which it is the lowest */
};

static void measure_columns(void *context, int strip, int worker)
{
    const struct transform *job = context;
    int width = job->plane->width, depth = job->plane->depth;
    int first = strip * STRIP_COLUMNS, count = min_int(STRIP_COLUMNS, width - first);
    int32_t running[STRIP_COLUMNS];

    (void)worker;
    for (int i = 0; i < count; i++)
        running[i] = NOWHERE;
    for (int z = 0; z < depth; z++) {
        const double *values = plane_row(job->plane, z) + first;
        int32_t *gaps = job->gaps + (size_t)z * width + first;
        for (int i = 0; i < count; i++)
            gaps[i] = running[i] = expr_holds(values[i]) ? 0 : running[i] + 1;
    }
    for (int z = depth - 1; z >= 0; z--) {
        int32_t *gaps = job->gaps + (size_t)z * width + first;
        for (int i = 0; i < count; i++)
            gaps[i] = running[i] = min_int(gaps[i], running[i] + 1);
    }
}

static int64_t squared_distance(struct parabola parabola, int64_t x)
{
    return x * (x - 2 * parabola.column) + parabola.lift;
}

/* Returns how many parabolas the envelope has. */
static int find_envelope(const int32_t *gaps, int width, struct parabola *envelope)
{
    int count = 0;

    for (int64_t x = 0; x < width; x++) {
        if (gaps[x] >= NOWHERE)
            continue;
        struct parabola next = {x, x * x + (int64_t)gaps[x] * gaps[x], 0};
        for (; count > 0; count--) {
            struct parabola last = envelope[count - 1];
            if (squared_distance(last, last.from) <= squared_distance(next, last.from)) {
                next.from = (next.lift - last.lift) / (2 * (x - last.column)) + 1;
                break;
            }
        }
        if (next.from < width)
            envelope[count++] = next;
    }
    return count;
}

static void measure_rows(void *context, int first, int end)
{
    const struct transform *job = context;
    int width = job->plane->width;
    struct parabola *envelope = mem_alloc_unset(width, sizeof *envelope);

    for (int z = first; z < end; z++) {
        double *row = plane_row(job->plane, z);
        int count = find_envelope(job->gaps + (size_t)z * width, width, envelope);
        for (int x = 0, lowest = 0; x < width; x++) {
            lowest += lowest + 1 < count && envelope[lowest + 1].from == x;
            if (!isnan(row[x]))
                row[x] = count ? sqrt((double)squared_distance(envelope[lowest], x)) : INFINITY;
        }
    }
    mem_free(envelope);
}

void plane_distance(struct plane *plane)
{
    struct transform job = {plane, mem_alloc_unset(plane_cells(plane), sizeof(int32_t))};

    parallel_for(ceil_div(plane->width, STRIP_COLUMNS), measure_columns, &job);
    bands_run(plane->depth, measure_rows, &job);
    mem_free(job.gaps);
}
