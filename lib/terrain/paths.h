/* The cheapest tree of paths that joins some cells of a grid of costs. */
#ifndef TERRAIN_PATHS_H
#define TERRAIN_PATHS_H

#include <stdint.h>

enum {
    PATHS_MAX_SITES = 64,
    PATHS_MIN_COST = 8,
    PATHS_NO_WAY = 0, /* the cost of a cell that no path may cross */
};

struct cost_grid {
    const uint16_t *costs; /* PATHS_NO_WAY, or at least PATHS_MIN_COST */
    int width, depth;
    float cell_x, cell_z;

    /* Unless `heights` is NULL, a step also pays for each metre that it rises or falls beyond
     * `grade`, and for turning, so that a path climbs in long switchbacks. The cost of a turn
     * depends on the way in, so such a path is cheap but may not be the cheapest. */
    const float *heights;
    float grade;
    float climb_cost, hairpin_cost; /* in metres of path at PATHS_MIN_COST */
};

struct path {
    int *cells; /* for the caller to mem_free */
    int length;
    uint64_t cost;
};

/* Joins distinct cells by the tree whose paths, each from one site to another, cost least in all.
 * A step goes to a neighbour or by a knight's move, and costs its length times the mean of the
 * cells that it crosses. Ties go by the order of the sites and cells. Returns the number of paths,
 * which is site_count - 1 unless some sites cannot be joined. */
int paths_join(const struct cost_grid *grid, const int *sites, int site_count, struct path *paths);

#endif
