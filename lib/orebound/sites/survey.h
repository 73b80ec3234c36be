/* Checks a finished island against its guarantee. It uses nothing of the placers', on purpose. */
#ifndef OREBOUND_SITES_SURVEY_H
#define OREBOUND_SITES_SURVEY_H

#include "core/text.h"
#include "orebound/sites/guarantee.h"

struct survey {
    struct guarantee guarantee;
    double tile_size, cell_x, cell_z; /* metres */
    int width, depth;                 /* cells */
    const uint8_t *water, *blocked;
    const struct node *nodes;
    int node_count;
    struct point drop, depot;

    const float *heights; /* NULL if neither of the next two is to be checked */
    const float *levels;  /* of the water; NULL unless its edges were sealed */
    double grade;         /* the limit for roads, in per cent; 0 for none */
    struct road_point *roads;
    struct bridge *bridges;
    int road_count, bridge_count; /* of rows */
};

/* Adds "rule: what is wrong" to `report` for each rule that is broken, with "; " between them. The
 * rules are home, purity, spacing, water, footing, grade, crossings, reach, banks and spikes.
 * Returns whether all hold. */
bool survey_check(const struct survey *survey, struct text *report);

#endif
