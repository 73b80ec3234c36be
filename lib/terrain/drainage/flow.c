#include "terrain/drainage/flow.h"

#include "terrain/drainage/flats.h"

/* On coarse cells the default area alone would make a river of every gully. */
enum { USUAL_RIVER_CELLS = 150 };

void flow_settle(struct flow_params *params, bool has_own_area)
{
    if (params->river_cells < 0)
        params->river_cells = has_own_area ? 0 : USUAL_RIVER_CELLS;
}

bool flow_count(const struct flow_params *params, const struct heightmap *filled,
                const float *ground, const uint8_t *water, uint8_t *directions, uint32_t *counts,
                struct problem *problem)
{
    descent_point(filled, params->descent, directions);
    int pit = flats_drain(filled, ground, water, directions);
    if (pit >= 0)
        return problem_say(problem,
                           "\"filled\" has a pit at cell %d,%d; run flood just before flow",
                           pit % filled->width, pit / filled->width);
    upstream_count(filled, directions, counts);
    return true;
}

uint32_t flow_most_dry(const struct flow_params *params, const struct heightmap *map)
{
    double cells = params->river_area / ((double)map->cell_x * map->cell_z);

    return (uint32_t)fmin(fmax(cells, params->river_cells), UINT32_MAX);
}
