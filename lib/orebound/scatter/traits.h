/* What the ground is like at a point, as far as a plant or a stone cares. */
#ifndef OREBOUND_SCATTER_TRAITS_H
#define OREBOUND_SCATTER_TRAITS_H

#include "orebound/sites/blocks.h"

enum trait {
    TRAIT_NONE,
    TRAIT_MOISTURE,    /* 0 to 1, and 0.5 without the layer */
    TRAIT_TEMPERATURE, /* likewise */
    TRAIT_SLOPE,       /* metres a metre */
    TRAIT_RIDGE,       /* metres above the ground 12 m around; below 0 in a hollow */
    TRAIT_SUN,         /* the fall to the south, in metres a metre; below 0 in the shade */
    TRAIT_WETNESS,     /* log2 of the square metres that drain past; 0 without `flow` */
    TRAIT_WATER,       /* metres to a river or lake */
};

struct traits {
    const struct scene *scene;
    struct size near, around; /* cells over which slopes and ridges are measured */
    struct blocks blocks;
    float *water_distances;
};

/* TRAIT_WATER takes a pass over the whole map, and so must be asked for here. */
struct traits traits_new(const struct scene *scene, bool with_water);
void traits_free(struct traits *traits);

float trait_at(const struct traits *traits, enum trait trait, struct place place);

#endif
