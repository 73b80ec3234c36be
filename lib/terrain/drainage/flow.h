/* Where rain runs on a filled surface, and how much of it makes a river. */
#ifndef TERRAIN_DRAINAGE_FLOW_H
#define TERRAIN_DRAINAGE_FLOW_H

#include "core/problem.h"
#include "terrain/drainage/descent.h"
#include "terrain/drainage/upstream.h"

struct flow_params {
    int descent;
    double river_area; /* square metres */
    int river_cells;   /* -1 until flow_settle */
};

/* clang-format off */
#define FLOW_DEFAULTS {.descent = DESCENT_LOWEST, .river_area = 27500, .river_cells = -1}
#define FLOW_OPTIONS(to)                                                                          \
    OPTION_CHOICE("descent", &(to).descent, DESCENT_WORDS, "the neighbour that a cell drains to"), \
    OPTION_DOUBLE("river-area", &(to).river_area, 0, 1e15,                                        \
                  "square metres; a cell that drains more is river"),                             \
    OPTION_INT("river-cells", &(to).river_cells, 0, LAYER_MAX_CELLS,                              \
               "and more cells than this; 150 unless --river-area is given")
/* clang-format on */

/* Gives `river_cells` its default, which depends on whether the user chose the area. */
void flow_settle(struct flow_params *params, bool has_own_area);

/* Gives each cell its direction and its count of upstream cells, unless `filled` has a pit. */
bool flow_count(const struct flow_params *params, const struct heightmap *filled,
                const float *ground, const uint8_t *water, uint8_t *directions, uint32_t *counts,
                struct problem *problem);

/* The highest count that is not a river's. */
uint32_t flow_most_dry(const struct flow_params *params, const struct heightmap *map);

#endif
