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
    struct point drop;
};

/* Adds "rule: what is wrong" to `report` for each rule that is broken, with "; " between them. The
 * rules are home, purity, spacing, water and footing. Returns whether all hold. */
bool survey_check(const struct survey *survey, struct text *report);

#endif
