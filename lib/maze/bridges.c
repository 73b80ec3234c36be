#include "maze/bridges.h"

#include <stdlib.h>

#include "core/memory.h"
#include "maze/grid.h"

enum { UNREACHED = -1 };

/* Two neighbours that are nearest to different cells of the shape. */
struct gap {
    int length; /* in cells outside the shape */
    int cells[2];
};

struct reach {
    struct size size;
    int *steps;   /* from the shape */
    int *nearest; /* the cell of the shape that is that near */
    int *leaders; /* for a cell of the shape, another of its part, or itself */
};

static int neighbour_of(struct size size, int cell, enum maze_side side)
{
    int x = cell % size.width + maze_step_x(side), z = cell / size.width + maze_step_z(side);

    return x >= 0 && x < size.width && z >= 0 && z < size.depth ? z * size.width + x : UNREACHED;
}

static void spread(const struct reach *reach, const uint8_t *shape)
{
    int area = reach->size.width * reach->size.depth, count = 0;
    int *queue = mem_alloc_unset((size_t)area, sizeof *queue);

    for (int cell = 0; cell < area; cell++) {
        reach->leaders[cell] = cell;
        reach->nearest[cell] = shape[cell] ? queue[count++] = cell : UNREACHED;
    }
    for (int at = 0; at < count; at++)
        for (int side = 0; side < MAZE_SIDES; side++) {
            int next = neighbour_of(reach->size, queue[at], side);
            if (next == UNREACHED || reach->nearest[next] != UNREACHED)
                continue;
            reach->nearest[next] = reach->nearest[queue[at]];
            reach->steps[next] = reach->steps[queue[at]] + 1;
            queue[count++] = next;
        }
    mem_free(queue);
}

static int part_of(const struct reach *reach, int cell)
{
    int *leaders = reach->leaders, at = reach->nearest[cell];

    for (; leaders[at] != at; at = leaders[at])
        leaders[at] = leaders[leaders[at]];
    return at;
}

/* Returns false if they were one part already. */
static bool join(const struct reach *reach, const struct gap *gap)
{
    int first = part_of(reach, gap->cells[0]), second = part_of(reach, gap->cells[1]);

    reach->leaders[second] = first;
    return first != second;
}

/* The cells of the shape come first, as gaps of no length, and so make up its parts. */
static struct gap *find_gaps(const struct reach *reach, size_t *count)
{
    int area = reach->size.width * reach->size.depth;
    struct gap *gaps = mem_grow(NULL, 1, sizeof *gaps);

    for (int pass = 0; pass < 2; pass++)
        for (int cell = 0; cell < area && reach->nearest[cell] != UNREACHED; cell++)
            for (int side = MAZE_EAST; side <= MAZE_SOUTH; side++) {
                int next = neighbour_of(reach->size, cell, side);
                if (next == UNREACHED)
                    continue;
                struct gap gap = {reach->steps[cell] + reach->steps[next], {cell, next}};
                if (pass == 0 && gap.length == 0)
                    join(reach, &gap);
                if (pass == 1 && part_of(reach, cell) != part_of(reach, next)) {
                    gaps = mem_grow(gaps, *count + 1, sizeof *gaps);
                    gaps[(*count)++] = gap;
                }
            }
    return gaps;
}

static int compare_gaps(const void *first, const void *second)
{
    const struct gap *a = first, *b = second;

    return a->length != b->length       ? a->length - b->length
           : a->cells[0] != b->cells[0] ? a->cells[0] - b->cells[0]
                                        : a->cells[1] - b->cells[1];
}

/* Along the row, and then the column, to the nearest cell of the shape. */
static void lay_corridor(const struct reach *reach, int cell, uint8_t *shape)
{
    int width = reach->size.width, goal = reach->nearest[cell];

    for (; cell % width != goal % width; cell += cell % width < goal % width ? 1 : -1)
        shape[cell] = 1;
    for (; cell != goal; cell += cell < goal ? width : -width)
        shape[cell] = 1;
}

void maze_bridge_parts(struct size size, uint8_t *shape)
{
    size_t area = (size_t)size.width * size.depth, count = 0;
    struct reach reach = {size, mem_alloc(area, sizeof(int)), mem_alloc_unset(area, sizeof(int)),
                          mem_alloc_unset(area, sizeof(int))};

    spread(&reach, shape);
    struct gap *gaps = find_gaps(&reach, &count);
    qsort(gaps, count, sizeof *gaps, compare_gaps);
    for (size_t i = 0; i < count; i++)
        if (join(&reach, &gaps[i])) {
            lay_corridor(&reach, gaps[i].cells[0], shape);
            lay_corridor(&reach, gaps[i].cells[1], shape);
        }
    mem_free(gaps);
    mem_free(reach.steps);
    mem_free(reach.nearest);
    mem_free(reach.leaders);
}
