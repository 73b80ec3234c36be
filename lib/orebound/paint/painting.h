/* The steps of paint_ground, each of them plain loops that become vector code. */
#ifndef OREBOUND_PAINT_PAINTING_H
#define OREBOUND_PAINT_PAINTING_H

#include "core/simd.h"
#include "orebound/feather.h"
#include "orebound/look.h"
#include "orebound/paint/paint.h"

#define PAINTING_RIDGE_REACH_M 5.0F /* how far "the ground around" is */

/* What a coat may depend on. The first few are 1 on a feature, and fall to 0 at its reach. */
enum cue {
    CUE_NEAR_CLIFF,
    CUE_NEAR_SNOW,
    CUE_NEAR_LAKE,
    CUE_NEAR_RIVER,
    CUE_SLOPE, /* metres a metre */
    CUE_SHADE, /* the fall to the north, likewise */
    CUE_RIDGE, /* metres above the ground around */
    CUE_DEPTH, /* metres below the sea */
    CUE_WATER, /* enum water */
    CUE_ROAD,  /* enum road */
    CUE_COUNT
};

enum {
    PAINTING_FEATURES = CUE_NEAR_RIVER + 1,
    PAINTING_MAX_STEPS = 24, /* cells that a feature can reach */
    COAT_CONDITIONS = 4,
};

/* It covers what is under it by its strength times the weight of each condition. */
struct coat {
    enum look look;
    float strength;
    int condition_count;
    struct {
        enum cue cue;
        struct feather band;
    } conditions[COAT_CONDITIONS];
};

struct painting {
    const struct scene *scene;
    uint8_t *const *layers;
    const uint8_t *base_looks; /* for each biome */
    const struct coat *coats;  /* lowest first */
    int coat_count;
    int steps[PAINTING_FEATURES]; /* cells that each reaches */
    struct size ridge_span;
    float variant_spacing;
    uint32_t variant_count, variant_salt;
};

/* For each feature and each cell of the rows from `first` to `end`: the feature's steps, plus one,
 * less the cell's distance from it; or 0. `nearness` holds those rows for each feature in turn. */
typedef void nearness_kernel(const struct painting *job, int first, int end, uint8_t *nearness);
SIMD_DECLARE(nearness_kernel, painting_find_nearness);

/* Paints the same rows. */
typedef void coat_kernel(const struct painting *job, int first, int end, const uint8_t *nearness);
SIMD_DECLARE(coat_kernel, painting_lay_coats);

typedef void variant_kernel(const struct painting *job, int z);
SIMD_DECLARE(variant_kernel, painting_pick_variants);

#endif
