/* One step of sliding, for one patch of ground. */
#ifndef TERRAIN_WEATHER_SLIDE_H
#define TERRAIN_WEATHER_SLIDE_H

#include "core/geometry.h"
#include "core/simd.h"
#include "terrain/heightmap.h"

enum {
    PATCH_WIDTH = 32,
    PATCH_DEPTH = 16,
};

struct pile {
    struct heightmap map;
    const float *bedrock; /* the height that each cell cannot slide below; NULL if all is loose */
    float slope;          /* of rest, in metres per metre */
};

struct patch_heights {
    float rows[PATCH_DEPTH][PATCH_WIDTH];
};

/* Gives the next heights of the patch with this north-west corner, and returns whether any differs.
 * They depend on the patch and the ring of cells round it. What one cell loses another gains. */
typedef bool slide_kernel(const struct pile *pile, struct place corner, struct patch_heights *next);
SIMD_DECLARE(slide_kernel, slide_patch);

#endif
