#include "maze/shape.h"

#include <math.h>
#include <string.h>

#include "core/maths.h"
#include "core/memory.h"

/* What a cell holds while the parts are sorted out. */
enum {
    OUTSIDE,
    UNSEEN,
    SEEN,
    KEPT,
};

static double middle_sample(const struct layer *layer)
{
    double least = INFINITY, greatest = -INFINITY;

    for (size_t i = 0, count = layer_cells(layer); i < count; i++) {
        double sample = layer_get(layer, i);
        if (!isfinite(sample))
            continue;
        least = sample < least ? sample : least;
        greatest = sample > greatest ? sample : greatest;
    }
    return least / 2 + greatest / 2;
}

static bool is_inside(double sample, enum maze_inside inside, double threshold)
{
    if (inside == MAZE_INSIDE_SOLID)
        return !isnan(sample);
    return inside == MAZE_INSIDE_HIGH ? sample > threshold : sample <= threshold;
}

/* A silhouette is whatever its background is not, and the background has most of the border. */
static enum maze_inside guess_inside(const struct layer *layer, double threshold)
{
    size_t low = 0, high = 0, missing = 0, count = layer_cells(layer);
    bool has_high = false;

    for (int z = 0; z < layer->depth; z++) {
        bool whole_row = z == 0 || z == layer->depth - 1 || layer->width == 1;
        for (int x = 0; x < layer->width; x += whole_row ? 1 : layer->width - 1) {
            double sample = layer_get(layer, (size_t)z * layer->width + x);
            low += sample <= threshold;
            high += sample > threshold;
            missing += isnan(sample) != 0;
        }
    }
    for (size_t i = 0; i < count && !has_high; i++)
        has_high = layer_get(layer, i) > threshold;
    if (!has_high || (missing > low && missing > high))
        return MAZE_INSIDE_SOLID;
    return low > high ? MAZE_INSIDE_HIGH : MAZE_INSIDE_LOW;
}

/* The first of `samples` that falls in cell number `index` of `cells`. */
static int first_sample(int index, int cells, int samples)
{
    return (int)((int64_t)index * samples / cells);
}

static bool is_mostly_inside(const struct layer *layer, struct maze_cut cut, struct size fit, int x,
                             int z)
{
    int west = first_sample(x, fit.width, layer->width);
    int east = max_int(first_sample(x + 1, fit.width, layer->width), west + 1);
    int north = first_sample(z, fit.depth, layer->depth);
    int south = max_int(first_sample(z + 1, fit.depth, layer->depth), north + 1);
    int votes = 0;

    for (int row = north; row < south; row++) {
        for (int column = west; column < east; column++) {
            double sample = layer_get(layer, (size_t)row * layer->width + column);
            votes += is_inside(sample, cut.inside, cut.threshold) ? 1 : -1;
        }
    }
    return votes >= 0;
}

void maze_shape_of_layer(const struct layer *layer, struct maze_cut cut, struct size size,
                         uint8_t *shape)
{
    double across = (double)size.width / layer->width, down = (double)size.depth / layer->depth;
    double scale = across < down ? across : down;
    struct size fit = {clamp_int((int)rint(layer->width * scale), 1, size.width),
                       clamp_int((int)rint(layer->depth * scale), 1, size.depth)};
    int corner = (size.depth - fit.depth) / 2 * size.width + (size.width - fit.width) / 2;

    if (isnan(cut.threshold))
        cut.threshold = middle_sample(layer);
    if (cut.inside == MAZE_INSIDE_AUTO)
        cut.inside = guess_inside(layer, cut.threshold);
    memset(shape, 0, (size_t)size.width * size.depth);
    for (int z = 0; z < fit.depth; z++)
        for (int x = 0; x < fit.width; x++)
            shape[corner + z * size.width + x] = is_mostly_inside(layer, cut, fit, x, z);
}

struct stack {
    int *cells;
    size_t count;
};

static void push(struct stack *stack, int cell)
{
    stack->cells = mem_grow(stack->cells, stack->count + 1, sizeof *stack->cells);
    stack->cells[stack->count++] = cell;
}

/* Moves the part that holds `start` on to its next state, a run of a row at a time. Returns its
 * number of cells. */
static int promote_part(struct size size, uint8_t *shape, int start, struct stack *stack)
{
    uint8_t state = shape[start];
    int cells = 0;

    for (push(stack, start); stack->count > 0;) {
        int cell = stack->cells[--stack->count];
        int row = cell - cell % size.width, first = cell;
        if (shape[cell] != state)
            continue;
        while (first > row && shape[first - 1] == state)
            first--;
        for (cell = first; cell < row + size.width && shape[cell] == state; cell++, cells++) {
            shape[cell]++;
            for (int other = cell - size.width; other <= cell + size.width; other += 2 * size.width)
                if (other >= 0 && other < size.width * size.depth && shape[other] == state &&
                    (cell == first || shape[other - 1] != state))
                    push(stack, other);
        }
    }
    return cells;
}

struct maze_parts maze_keep_largest_part(struct size size, uint8_t *shape)
{
    int area = size.width * size.depth, largest = -1, inside = 0;
    struct maze_parts parts = {0};
    struct stack stack = {0};

    for (int cell = 0; cell < area; cell++)
        shape[cell] = shape[cell] ? UNSEEN : OUTSIDE;
    for (int cell = 0; cell < area; cell++) {
        if (shape[cell] != UNSEEN)
            continue;
        int cells = promote_part(size, shape, cell, &stack);
        parts.count++;
        inside += cells;
        if (cells > parts.kept_cells) {
            parts.kept_cells = cells;
            largest = cell;
        }
    }
    if (largest >= 0)
        promote_part(size, shape, largest, &stack);
    for (int cell = 0; cell < area; cell++)
        shape[cell] = shape[cell] == KEPT;
    parts.lost_cells = inside - parts.kept_cells;
    mem_free(stack.cells);
    return parts;
}
