#include "terrain/waves.h"

#include "terrain/contour.h"
#include "terrain/fractal.h"
#include "terrain/slope.h"

#define COARSE_CELL_M 4.0F
#define SHELF_DEPTH_M 1.0F
#define LEE_SHARE 0.1F /* of the retreat, on a coast that faces away from the wind */
#define ROCK_SPREAD                                                              \
    0.35F /* the standard deviation of the retreat, as a share: it leaves stacks \
           */

/* Turns distances inland, in cells of `cell` metres, into metres behind the foot of the cliff. */
static void move_inland(const struct wave_params *params, struct field softness,
                        struct field inland, float cell)
{
    struct field broad = field_shrink(inland, 0);
    float east = (float)portable_sin(params->wind * RADIANS_PER_DEGREE);
    float south = -(float)portable_cos(params->wind * RADIANS_PER_DEGREE);

    field_blur(broad, clamp_float(params->retreat / cell, 1, 16));
    for (int z = 0; z < inland.depth; z++) {
        for (int x = 0; x < inland.width; x++) {
            float at_x = (float)x + 0.5F, at_z = (float)z + 0.5F;
            float facing = field_row(broad, z)[x] - field_at(broad, at_x + east, at_z + south);
            float exposure = mix_float(LEE_SHARE, 1, smoothstep(-0.5F, 0.7F, facing));
            float weakness = max_float(1 + ROCK_SPREAD * field_row(softness, z)[x], 0);

            field_row(inland, z)[x] =
                cell * field_row(inland, z)[x] - exposure * weakness * params->retreat;
        }
    }
    field_free(broad);
}

void waves_cut(const struct wave_params *params, struct random random, const struct heightmap *map)
{
    int halvings = field_halvings(heightmap_cell(map), COARSE_CELL_M);
    float cell = heightmap_cell(map) * (float)(1 << halvings),
          slope = slope_of_degrees(params->cliff);
    struct field coarse = field_coarse_ground(map, halvings);
    struct field inland = contour_distances(coarse, map->sea_level);
    struct fractal rock = {random, max_float(2 * params->retreat / cell, 8), 3, 0.55F};
    struct heightmap cells = field_as_map(coarse, HEIGHTMAP_NO_SEA);
    struct field softness = field_new(coarse.width, coarse.depth),
                 behind = field_new(map->width, 1);

    smooth_field_unfold(fractal_field(&rock, &cells), softness.depth, softness.values);
    move_inland(params, softness, inland, cell);
    field_free(softness);
    field_free(coarse);

    struct smooth_field cliff = smooth_field_from(inland, halvings, map->width, map->depth);
    for (int z = 0; z < map->depth; z++) {
        float *row = field_row(field_of_heights(map), z);

        smooth_field_row(&cliff, z, behind.values);
        for (int x = 0; x < map->width; x++)
            row[x] = min_float(map->sea_level + max_float(slope * behind.values[x], -SHELF_DEPTH_M),
                               row[x]);
    }
    field_free(cliff.stored);
    field_free(behind);
}
