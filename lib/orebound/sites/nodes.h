/* The resource nodes. */
#ifndef OREBOUND_SITES_NODES_H
#define OREBOUND_SITES_NODES_H

#include "core/random.h"
#include "orebound/scene.h"
#include "orebound/sites/guarantee.h"

/* Lengths are in metres. */
struct node_rules {
    struct guarantee guarantee;
    float tile_size;
    float slope;                   /* degrees; the steepest across a node */
    float clearing, well_clearing; /* radii: for a mine, and for an oil well */
    float depot_clearing;
    float islet; /* square metres; land this small has no nodes, unless the Depot is on it */
    int regions; /* along each side of the map */
    int bucket_size;
    int rerolls;
};

/* clang-format off */
#define NODE_DEFAULTS {                                                                   \
    .slope = 15, .clearing = 5, .well_clearing = 7, .depot_clearing = 30, .islet = 10000, \
    .regions = 4, .bucket_size = 512, .rerolls = 8,                                       \
}
/* clang-format on */

struct node_plan {
    struct node *nodes; /* for the caller to mem_free */
    int count;
    float totals[RESOURCE_COUNT]; /* the purity placed */
    float shortfall;              /* the purity that found no room; 0 if every rule is met */
};

/* Draws from the streams of `seed`. If no roll meets every rule, returns the nearest. */
struct node_plan nodes_place(const struct scene *scene, const struct node_rules *rules,
                             const char *seed);

#endif
