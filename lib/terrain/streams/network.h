/* Streams as points, each joined to the next one down. */
#ifndef TERRAIN_STREAMS_NETWORK_H
#define TERRAIN_STREAMS_NETWORK_H

#include <stdbool.h>

struct station {
    float x, z;   /* metres */
    int down;     /* the next station, which comes earlier in the list; or -1 at a mouth */
    int up;       /* the one above it with the most flow, or -1 at a source */
    int cell;     /* where it was found */
    float flow;   /* square metres drained */
    float ground; /* the height there before any cutting */
    float level;  /* that of the water */
};

struct network {
    struct station *stations; /* for the owner to mem_free */
    int count;
};

/* Sets its `up`, and that of the station below it. Returns its number. */
int network_add(struct network *network, struct station station);

/* Metres to the next station down; 0 at a mouth. */
float network_span(const struct network *network, int number);

/* Evens out a value of each station along the main stems. Mouths and sources keep theirs. */
void network_smooth(const struct network *network, float *values, int passes);
void network_smooth_places(struct network *network, int passes);

/* Lowers levels so that each is `least_grade` below those above it; then raises them where they
 * would be lower than the mouth that they flow to. */
void network_settle_levels(struct network *network, float least_grade);

#endif
