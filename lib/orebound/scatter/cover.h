/* The small things on the ground, which are grown on demand for a window and never stored. */
#ifndef OREBOUND_SCATTER_COVER_H
#define OREBOUND_SCATTER_COVER_H

#include "orebound/scatter/scatter.h"

struct cover_rules {
    float density;                /* multiplies every kind */
    float abundance[COVER_COUNT]; /* multiplies one */
    float patch;                  /* metres; the side of the squares that have their own streams */
    struct rectangle window;      /* within the map */
    struct rectangle built;       /* nothing grows here */
    const uint8_t *mask;          /* or NULL; nor on a cell where this is not 0 */
};

/* About how many rows the window would hold, if every candidate were kept. */
double cover_candidates(const struct cover_rules *rules);

/* Uses only what a pack holds. What grows at a point depends neither on the window nor on what is
 * masked elsewhere. */
struct props cover_grow(const struct scene *scene, const struct cover_rules *rules,
                        const char *seed);

#endif
