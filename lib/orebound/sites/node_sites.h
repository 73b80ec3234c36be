/* The places where a node could stand. */
#ifndef OREBOUND_SITES_NODE_SITES_H
#define OREBOUND_SITES_NODE_SITES_H

#include "orebound/sites/nodes.h"

struct site {
    struct point at;
    uint8_t mining;
    bool fits_well; /* as well as a mine */
};

/* A fair sample of the sites of one kind. */
struct site_bucket {
    struct site *sites;
    int count, seen;
};

struct site_buckets {
    struct site_bucket *regions; /* row by row; the others follow them in one array */
    struct site_bucket *mining, *home;
};

struct site_buckets node_sites_collect(const struct scene *scene, const struct node_rules *rules,
                                       struct random random);
void node_sites_free(struct site_buckets *buckets);

int node_sites_region(const struct scene *scene, const struct node_rules *rules,
                      struct point point);

#endif
