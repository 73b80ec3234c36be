/* The places where a node could stand. */
#ifndef OREBOUND_SITES_NODE_SITES_H
#define OREBOUND_SITES_NODE_SITES_H

#include "orebound/sites/nodes.h"

struct node_site {
    struct point at;
    float elbow_room; /* metres to the nearest node, along whichever axis is the longer */
    uint8_t mining;
    bool fits_well; /* as well as a mine */
    int plot;       /* the square of the map that it stands for, if it is one of `plots` */
};

/* A fair sample of the sites of one kind. */
struct site_bucket {
    struct node_site *sites;
    int count, seen;
};

struct site_buckets {
    struct site_bucket *regions; /* row by row; the others follow them in one array */
    struct site_bucket *mining, *home;
    struct site_bucket *plots; /* if steady: for each square and biome, the site nearest a point */
    int count;
};

struct site_buckets node_sites_collect(const struct scene *scene, const struct node_rules *rules,
                                       struct random random);
void node_sites_free(struct site_buckets *buckets);

/* These keep each site's elbow_room: as if there were no nodes, and with one more. */
void node_sites_vacate(const struct site_buckets *buckets);
void node_sites_occupy(const struct site_buckets *buckets, struct point node);

int node_sites_region(const struct scene *scene, const struct node_rules *rules,
                      struct point point);

#endif
