/* What a sketch says of an island. A sketch is a grey picture of any size, stretched over the map:
 * 0 is sea, and up to 1 brighter is higher. */
#ifndef OREBOUND_GUIDE_H
#define OREBOUND_GUIDE_H

#include "terrain/field.h"

#define GUIDE_BLACK 0.006F /* anything brighter is land */

enum { GUIDE_SIDE = 320 };

/* Smooth fields of GUIDE_SIDE cells each way, whatever the size of the sketch or the map. */
struct guide {
    struct field inland; /* the distance from the coast as a share of the side; negative at sea */
    struct field rise;   /* from 0 on the lowland to 1 */
    float breadth;       /* the land's area over its coast's length, as a share of the side */
    bool has_sea;
};

/* The sketch has some land. If that is all of one shade, the ground rises with distance inland. */
struct guide guide_of(struct field sketch);
void guide_free(struct guide *guide);

/* A field's value at a place given as shares of the map's width and depth. */
static inline float guide_at(struct field field, float across, float down)
{
    return field_at(field, across * (float)field.width, down * (float)field.depth);
}

#endif
