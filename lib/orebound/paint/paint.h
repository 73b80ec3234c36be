/* The look of the ground, from a stack of rules that read only what a pack holds. */
#ifndef OREBOUND_PAINT_PAINT_H
#define OREBOUND_PAINT_PAINT_H

#include "core/random.h"
#include "orebound/scene.h"

/* Lengths are in metres. */
struct paint_rules {
    float rock_slope; /* degrees, at which half of the ground is rock */
    float ridge;      /* a crest this far above the ground beside it is bare */
    float gully;      /* a sloping hollow this far below the ground beside it is a dry wash */
    float scree_reach, snow_reach, shore_reach, bank_reach; /* from cliff, snow, lake and river */
    float silt_depth;      /* at which the sea bed has turned from sand to silt */
    float variant_spacing; /* of the triangular grid */
    float variants;        /* how many each texture has */
};

enum {
    PAINT_TOP,     /* the strongest look */
    PAINT_UNDER,   /* the next, or the same if there is no other */
    PAINT_BLEND,   /* the second's share, in 255ths */
    PAINT_VARIANT, /* that of the nearest point of the triangular grid */
    PAINT_LAYERS
};

/* Sets every cell of each layer. */
void paint_ground(const struct scene *scene, const struct paint_rules *rules, struct random random,
                  uint8_t *const layers[PAINT_LAYERS]);

#endif
