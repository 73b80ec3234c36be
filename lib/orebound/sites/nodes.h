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
    bool is_steady; /* a small change to the ground makes only a small change to the first roll */
};

/* clang-format off */
#define NODE_DEFAULTS {                                                                   \
    .slope = 15, .clearing = 5, .well_clearing = 7, .depot_clearing = 30, .islet = 10000, \
    .regions = 4, .bucket_size = 512, .rerolls = 8, .guarantee = GUARANTEE_DEFAULTS,      \
}
#define NODE_OPTIONS(to)                                                                         \
    OPTION_FLOAT("slope", &(to).slope, 0, 89, "degrees; the steepest ground under a node"),      \
    OPTION_FLOAT("clearing", &(to).clearing, 0, 100, "metres of free ground round a mine"),      \
    OPTION_FLOAT("well-clearing", &(to).well_clearing, 0, 100, "the same round an oil well"),    \
    OPTION_FLOAT("depot-clearing", &(to).depot_clearing, 0, 1e4, "least metres from the Depot"), \
    OPTION_FLOAT("islet", &(to).islet, 0, 1e15, "square metres; smaller islets get no node"),    \
    OPTION_INT("regions", &(to).regions, 1, 8, "spread the nodes over N x N regions"),           \
    OPTION_INT("bucket", &(to).bucket_size, 1, 2048, "sites kept for each region and biome"),    \
    OPTION_INT("rerolls", &(to).rerolls, 0, 32, "further tries, if a rule is not met")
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
