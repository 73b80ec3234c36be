#include "orebound/sites/rounding.h"

#include "terrain/bands.h"
#include "terrain/water.h"

#define ALL_WHOLE_FROM 0x1p23F /* a float this large has no fraction */

struct rounding {
    const struct scene *scene;
    float steps_a_metre;
};

/* Adding and taking away ALL_WHOLE_FROM rounds to the nearest. Unlike ceilf, it is vector code on
 * any processor, and never gives -0. */
static void round_band(void *context, int first, int end)
{
    const struct rounding *rounding = context;
    const float scale = rounding->steps_a_metre, step = 1 / scale;
    const size_t width = rounding->scene->map.width;
    const uint8_t *water = rounding->scene->water;
    float *restrict heights = rounding->scene->map.heights;

    for (size_t cell = first * width; cell < end * width; cell++) {
        float steps = heights[cell] * scale, shift = copysignf(ALL_WHOLE_FROM, steps);
        float nearest = fabsf(steps) < ALL_WHOLE_FROM ? (steps + shift) - shift : steps;
        float up = nearest + (nearest < steps ? 1.0F : 0),
              down = nearest - (nearest > steps ? 1.0F : 0);

        heights[cell] = (water[cell] == WATER_DRY ? up : down) * step;
    }
}

void rounding_apply(const struct scene *scene, int bits)
{
    bands_run(scene->map.depth, round_band, &(struct rounding){scene, ldexpf(1, bits)});
}
