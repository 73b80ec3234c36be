/* A box sum is the end of one block of cells plus the start of the next, with blocks as long as the
 * box (van Herk's method). Unlike a running sum it never subtracts, so a 0 far from everything
 * stays exactly 0, and a huge value spoils nothing beyond its reach. */
#include "expr/plane.h"

#include <math.h>
#include <stdbool.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"

enum {
    PASSES = 3,
    LINES = 8, /* blurred side by side, so that each step is a vector's work */
};

struct lanes {
    double of[LINES];
};

/* The plane's rows, or its columns. */
struct lines {
    double *values;
    int count, length;
    size_t line_step, cell_step;
    int radius;
    struct lanes *scratch[PARALLEL_MAX_THREADS];
};

static inline struct lanes add(struct lanes a, struct lanes b)
{
    for (int lane = 0; lane < LINES; lane++)
        a.of[lane] += b.of[lane];
    return a;
}

/* For each cell, the sums from the start of its block to it, and from it to the end. */
static void sum_blocks(const struct lanes *cells, int length, int block, struct lanes *heads,
                       struct lanes *tails)
{
    for (int first = 0; first < length; first += block) {
        int last = min_int(first + block, length) - 1;
        struct lanes head = {{0}}, tail = {{0}};
        for (int i = 0; i <= last - first; i++) {
            heads[first + i] = head = add(head, cells[first + i]);
            tails[last - i] = tail = add(tail, cells[last - i]);
        }
    }
}

/* Past the ends of the line there are no cells, and the mean is of fewer. */
static void take_box_means(struct lanes *cells, int length, int radius, struct lanes *heads,
                           struct lanes *tails)
{
    int block = 2 * radius + 1, block_end = block;

    sum_blocks(cells, length, block, heads, tails);
    for (int i = 0; i < length; i++) {
        int first = max_int(i - radius, 0), last = min_int(i + radius, length - 1);
        if (first == block_end)
            block_end += block;
        struct lanes sum = first == block_end - block ? heads[last]
                           : last < block_end         ? tails[first]
                                                      : add(tails[first], heads[last]);
        for (int lane = 0; lane < LINES; lane++)
            cells[i].of[lane] = sum.of[lane] / (last - first + 1);
    }
}

static void blur_strip(void *context, int strip, int worker)
{
    struct lines *lines = context;
    int length = lines->length, count = min_int(LINES, lines->count - strip * LINES);
    double *values = lines->values + strip * LINES * lines->line_step;

    if (!lines->scratch[worker])
        lines->scratch[worker] = mem_alloc(3 * length, sizeof(struct lanes));
    struct lanes *cells = lines->scratch[worker];
    for (int i = 0; i < length; i++)
        for (int lane = 0; lane < count; lane++)
            cells[i].of[lane] = values[lane * lines->line_step + i * lines->cell_step];
    for (int pass = 0; pass < PASSES; pass++)
        take_box_means(cells, length, (lines->radius + pass) / PASSES, cells + length,
                       cells + 2 * length);
    for (int i = 0; i < length; i++)
        for (int lane = 0; lane < count; lane++)
            values[lane * lines->line_step + i * lines->cell_step] = cells[i].of[lane];
}

static void blur_lines(struct lines *lines)
{
    parallel_for(ceil_div(lines->count, LINES), blur_strip, lines);
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++)
        mem_free(lines->scratch[worker]);
}

static void blur_whole(double *values, int width, int depth, int radius)
{
    blur_lines(&(struct lines){values, depth, width, width, 1, radius, {0}});
    blur_lines(&(struct lines){values, width, depth, 1, width, radius, {0}});
}

static bool has_holes(const struct plane *plane)
{
    for (size_t i = 0; i < plane_cells(plane); i++)
        if (isnan(plane->values[i]))
            return true;
    return false;
}

/* Holes count as 0, and the result is divided by the share of its weight that was no hole. */
static void blur_round_holes(struct plane *plane, int radius)
{
    size_t count = plane_cells(plane);
    double *values = plane->values, *weights = mem_alloc_unset(count, sizeof *weights);
    bool *holes = mem_alloc_unset(count, sizeof *holes);

    for (size_t i = 0; i < count; i++) {
        holes[i] = isnan(values[i]);
        weights[i] = !holes[i];
        values[i] = holes[i] ? 0 : values[i];
    }
    blur_whole(values, plane->width, plane->depth, radius);
    blur_whole(weights, plane->width, plane->depth, radius);
    for (size_t i = 0; i < count; i++)
        values[i] = holes[i] ? NAN : values[i] / weights[i];
    mem_free(weights);
    mem_free(holes);
}

void plane_blur(struct plane *plane, int radius)
{
    if (has_holes(plane))
        blur_round_holes(plane, radius);
    else
        blur_whole(plane->values, plane->width, plane->depth, radius);
}
