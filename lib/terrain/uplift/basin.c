#include "terrain/uplift/basin.h"

#include <stdlib.h>

#include "core/geometry.h"
#include "terrain/drainage/direction.h"

enum { EDGE_PARTS = 5 }; /* each may have an outlet, */

#define OUTLET_MARGIN 0.2F /* if its lowest rate is within this of the lowest of all */

/* Goes round the edge, clockwise from the north-west corner. */
static float *edge_rate(struct field rates, int step)
{
    int east = rates.width - 1, south = rates.depth - 1, back = step - east - south;

    if (back <= 0)
        return field_row(rates, step - east) + min_int(step, east);
    return field_row(rates, south - max_int(back - east, 0)) + max_int(east - back, 0);
}

void basin_open_outlets(struct basin *basin)
{
    struct field rates = basin->rates;
    int round = 2 * (rates.width + rates.depth - 2);
    float *lowest[EDGE_PARTS], least = INFINITY;

    for (int part = 0, step = 0; part < EDGE_PARTS; part++) {
        for (lowest[part] = edge_rate(rates, step); step < (part + 1) * round / EDGE_PARTS; step++)
            if (*edge_rate(rates, step) < *lowest[part])
                lowest[part] = edge_rate(rates, step);
        least = min_float(least, *lowest[part]);
    }
    for (int part = 0; part < EDGE_PARTS; part++)
        if (*lowest[part] < least + OUTLET_MARGIN)
            *lowest[part] = 0;
}

/* The fine cell that a coarse cell's stream runs through. An outlet keeps to the edge. */
static struct place node_of(const struct basin *fine, const struct basin *coarse, int x, int z)
{
    uint64_t bits = random_at(coarse->random, x, z).state;
    int east = fine->rates.width - 1, south = fine->rates.depth - 1;
    struct place node = {min_int(2 * x + (int)(bits & 1), east),
                         min_int(2 * z + (int)(bits >> 1 & 1), south)};

    if (field_row(coarse->rates, z)[x] == 0) {
        node.x = x == 0 ? 0 : x == coarse->rates.width - 1 ? east : node.x;
        node.z = z == 0 ? 0 : z == coarse->rates.depth - 1 ? south : node.z;
    }
    return node;
}

static void draw_stream(struct climb *climb, struct place from, struct place to, float area)
{
    int steps = max_int(abs(to.x - from.x), abs(to.z - from.z));

    for (int step = 0; step < steps; step++) {
        int x = (2 * (from.x * (steps - step) + to.x * step) + steps) / (2 * steps);
        int z = (2 * (from.z * (steps - step) + to.z * step) + steps) / (2 * steps);
        float *drawn = &climb->areas[climb_cell(climb, x, z)];
        *drawn = max_float(*drawn, area);
    }
}

void basin_inherit_streams(struct basin *fine, const struct basin *coarse)
{
    for (int z = 0; z < coarse->rates.depth; z++) {
        for (int x = 0; x < coarse->rates.width; x++) {
            int cell = climb_cell(&coarse->climb, x, z), way = coarse->climb.ways[cell];
            if (way == DIRECTION_OUTLET)
                continue;
            /* It drains all of the cells upstream, and half of its own. */
            draw_stream(&fine->climb, node_of(fine, coarse, x, z),
                        node_of(fine, coarse, x + direction_x(way), z + direction_z(way)),
                        4 * coarse->climb.areas[cell] - 2);
        }
    }
}

void basin_inherit_outlets(struct basin *fine, const struct basin *coarse)
{
    for (int z = 0; z < coarse->rates.depth; z++) {
        for (int x = 0; x < coarse->rates.width; x++) {
            if (field_row(coarse->rates, z)[x] == 0) {
                struct place node = node_of(fine, coarse, x, z);
                field_row(fine->rates, node.z)[node.x] = 0;
            }
        }
    }
}
