#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "terrain/paths.h"

enum {
    WIDTH = 31,
    DEPTH = 23,
    CELLS = WIDTH * DEPTH,
    SITES = 6,
    NO_PATH = 1 << 30,
};

static uint16_t costs[CELLS];

/* In the search's own units: 32 times the length, times four times the mean cost. */
static int step_cost(int from, int to)
{
    int x = to % WIDTH - from % WIDTH, z = to / WIDTH - from / WIDTH, aside = z / 2 * WIDTH + x / 2;

    if (abs(x) > 2 || abs(z) > 2 || (x % 2 == 0 && z % 2 == 0))
        return NO_PATH;
    if (!costs[from] || !costs[to] || !costs[from + aside] || !costs[to - aside])
        return NO_PATH;
    return (costs[from] + costs[to] + costs[from + aside] + costs[to - aside]) *
           (int)(32 * sqrt(x * x + z * z) + 0.5);
}

static void measure_from(int site, int distances[CELLS])
{
    bool settled[CELLS] = {false};

    for (int cell = 0; cell < CELLS; cell++)
        distances[cell] = cell == site ? 0 : NO_PATH;
    for (int next = site; next >= 0;) {
        int from = next;

        settled[from] = true;
        next = -1;
        for (int cell = 0; cell < CELLS; cell++) {
            if (distances[from] + step_cost(from, cell) < distances[cell])
                distances[cell] = distances[from] + step_cost(from, cell);
            if (!settled[cell] && distances[cell] < (next < 0 ? NO_PATH : distances[next]))
                next = cell;
        }
    }
}

/* Kruskal's rule over the cheapest paths between all pairs. */
static uint64_t cheapest_tree(const int sites[SITES], int *path_count)
{
    static int distances[SITES][CELLS];
    int group[SITES];
    uint64_t total = 0;

    for (int site = 0; site < SITES; site++) {
        measure_from(sites[site], distances[site]);
        group[site] = site;
    }
    for (*path_count = 0;; ++*path_count) {
        int least = NO_PATH, kept = 0, merged = 0;

        for (int a = 0; a < SITES; a++) {
            for (int b = 0; b < SITES; b++) {
                if (group[a] != group[b] && distances[a][sites[b]] < least) {
                    least = distances[a][sites[b]];
                    kept = group[a];
                    merged = group[b];
                }
            }
        }
        if (least == NO_PATH)
            return total;
        total += least;
        for (int site = 0; site < SITES; site++)
            group[site] = group[site] == merged ? kept : group[site];
    }
}

static void the_tree_costs_the_least_that_any_can(void)
{
    for (int trial = 0; trial < 24; trial++) {
        struct random random = random_at(random_named("paths", "grids"), trial, 0);
        struct path paths[SITES];
        int sites[SITES], expected_count;
        uint64_t total = 0;

        for (int cell = 0; cell < CELLS; cell++) {
            costs[cell] = (uint16_t)(PATHS_MIN_COST + random_below(&random, trial % 2 ? 400 : 3));
            if ((int)random_below(&random, 36) < trial)
                costs[cell] = PATHS_NO_WAY;
        }
        for (int site = 0; site < SITES; site++) {
            sites[site] = (int)random_below(&random, CELLS / SITES) * SITES + site;
            costs[sites[site]] = PATHS_MIN_COST;
        }
        int count = paths_join(&(struct cost_grid){costs, WIDTH, DEPTH, 1, .cell_z = 1}, sites,
                               SITES, paths);
        for (int i = 0; i < count; i++) {
            for (int step = 1; step < paths[i].length; step++)
                total += step_cost(paths[i].cells[step - 1], paths[i].cells[step]);
            mem_free(paths[i].cells);
        }
        CHECK(total == cheapest_tree(sites, &expected_count));
        CHECK(count == expected_count);
    }
}

int main(void)
{
    RUN(the_tree_costs_the_least_that_any_can);
    return check_finish();
}
