/* Strews things over the ground by rules. The map is cut into square patches, and each patch has a
 * stream of its own for each rule. Every candidate takes the same number of draws, kept or not, so
 * that nothing that happens to one can move another. */
#ifndef OREBOUND_SCATTER_SCATTER_H
#define OREBOUND_SCATTER_SCATTER_H

#include "orebound/biome.h"
#include "orebound/feather.h"
#include "orebound/scatter/traits.h"

#define HECTARE_M2 10000.0F

enum {
    SCATTER_MAX_FILTERS = 4,
    SCATTER_MAX_KINDS = 8,
};

/* Its weight is 1 within the band, and `outside` beyond it. */
struct filter {
    enum trait trait;
    struct feather band;
    float outside;
};

/* A candidate is kept with the probability of its biome's weight times those of all the filters. */
struct scatter_rule {
    const char *stream;
    int kind;
    float parents;           /* a hectare */
    int children;            /* the mean for a parent; 1 is a plain scatter */
    float spread;            /* metres; the standard deviation of a child from its parent */
    float size, size_spread; /* metres; the mean and standard deviation of a bell curve */
    const float *biomes;     /* BIOME_COUNT weights */
    struct filter filters[SCATTER_MAX_FILTERS];
};

/* Metres to keep from each thing. Nothing ever stands on water, a hole, a road or a clearing. */
struct clearances {
    float shoulder; /* from a road's verge */
    float depot;
    bool avoids_blocked;
};

struct rectangle {
    float west, north, east, south; /* metres; the east and south edges are outside it */
};

static inline bool rectangle_holds(struct rectangle rectangle, struct point point)
{
    return point.x >= rectangle.west && point.x < rectangle.east && point.z >= rectangle.north &&
           point.z < rectangle.south;
}

struct scatter {
    const struct scene *scene;
    const char *seed;
    const struct scatter_rule *rules;
    int rule_count;
    float abundance[SCATTER_MAX_KINDS]; /* multiplies the parents of each kind */
    float patch;                        /* metres */
    float share;                        /* of the candidates, that are tried */
    float stretch;                      /* multiplies every length of the pattern */
    struct rectangle window;
    struct clearances clearances;

    /* If not NULL, gives a further weight for a candidate that stands on clear ground; it may
     * change its size. */
    float (*adjust)(const void *context, struct prop *prop);
    const void *context;
};

struct props {
    struct prop *list; /* for the caller to mem_free */
    size_t count;
};

/* A scatter over the whole map. On cells too coarse to show them all, the pattern is thinned and
 * then stretched, so that there are never more than a few candidates to a cell. */
struct scatter scatter_everywhere(const struct scene *scene, const char *seed,
                                  const struct scatter_rule *rules, int rule_count);

/* In order of patch, north first, and then of rule. */
struct props scatter_run(const struct scatter *scatter);

/* Takes out each that is within `gap` metres of an earlier one that stays. */
void props_thin(struct props *props, float gap);

#endif
