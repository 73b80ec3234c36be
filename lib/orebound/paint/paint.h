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

/* clang-format off */
#define PAINT_DEFAULTS {                                                                     \
    .rock_slope = 36, .ridge = 0.7F, .gully = 0.4F, .scree_reach = 8, .snow_reach = 12,      \
    .shore_reach = 3, .bank_reach = 3, .silt_depth = 5, .variant_spacing = 9, .variants = 4, \
}
#define PAINT_OPTIONS(to)                                                                          \
    OPTION_FLOAT("rock-slope", &(to).rock_slope, 1, 89, "degrees at which half is rock"),          \
    OPTION_FLOAT("ridge", &(to).ridge, 0.01, 100, "metres; a crest this sharp is bare"),           \
    OPTION_FLOAT("gully", &(to).gully, 0.01, 100, "metres; a gully this deep is a dry wash"),      \
    OPTION_FLOAT("scree-reach", &(to).scree_reach, 0, 1e4, "metres of scree below a cliff"),       \
    OPTION_FLOAT("snow-reach", &(to).snow_reach, 0, 1e4, "metres that snow spreads in the shade"), \
    OPTION_FLOAT("shore-reach", &(to).shore_reach, 0, 1e4, "metres of shore round a lake"),        \
    OPTION_FLOAT("bank-reach", &(to).bank_reach, 0, 1e4, "metres of bank beside a river"),         \
    OPTION_FLOAT("silt-depth", &(to).silt_depth, 0.01, 1e4, "metres of sea over pure silt"),       \
    OPTION_FLOAT("variant-spacing", &(to).variant_spacing, 0.01, 1e4,                              \
                 "metres between the points that pick a variant"),                                 \
    OPTION_FLOAT("variants", &(to).variants, 1, 256, "variants of each texture")
/* clang-format on */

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
