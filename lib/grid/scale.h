/* A layer's values mapped from one range to another, or to another type. */
#ifndef GRID_SCALE_H
#define GRID_SCALE_H

#include "core/stream.h"

struct scale_request {
    const char *layer;
    struct range from; /* NaN for the layer's lowest and highest values */
    struct range to;   /* NaN to leave the values as they are */
    bool clamp;        /* to `to` */
    int type;          /* an enum type; or -1 for f64 if the layer is, and f32 otherwise */
    double nodata;     /* for an integer type, or NaN */
};

/* The setting "sea-level" follows the layer "height". */
void scale_world(struct world *world, const struct scale_request *request);

/* Whether what was higher stays higher, so that water would still run and lie where it did. */
bool scale_keeps_order(const struct scale_request *request);

#endif
