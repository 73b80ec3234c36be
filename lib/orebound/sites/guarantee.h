/* What a playable island promises. The Depot and the nodes are placed to meet it, and the survey
 * checks it; these figures are all that they share. */
#ifndef OREBOUND_SITES_GUARANTEE_H
#define OREBOUND_SITES_GUARANTEE_H

#include "orebound/rows.h"

/* The first resources of the enum, which every player finds near home; unless one has a total too
 * small for a normal node. */
enum { HOME_RESOURCES = RESOURCE_COAL + 1 };

struct guarantee {
    float home_radius, water_radius; /* metres from the drop point */
    float spacing;                   /* tiles between any two nodes */
    float purity[QUALITY_COUNT];     /* what a node of each quality counts for */
    float totals[RESOURCE_COUNT];    /* of purity */
};

#endif
