#include "orebound/rain_shadow.h"

#include "orebound/climate.h"

/* As shares of the map's rise. */
#define FULL_BARRIER 0.3F /* ground this much higher upwind casts the deepest shadow */
#define RECOVERY 0.5F     /* by which a barrier counts for less at the end of its reach */

#define REACH_SHARE 0.45F   /* of the map's side */
#define WINDWARD_SHARE 0.6F /* of the strength, that is gained in front of a barrier */

enum { COARSE_SIDE = 80, STEPS = 32 };

/* From 0 to 1: how well the ground towards `east` and `south`, in cells, screens this cell. */
static float barrier(struct field heights, int x, int z, float east, float south)
{
    float own = field_row(heights, z)[x], highest = 0;

    for (int step = 1; step <= STEPS; step++) {
        float share = (float)step / STEPS;
        float there =
            field_at(heights, (float)x + 0.5F + share * east, (float)z + 0.5F + share * south);
        highest = max_float(there - own - RECOVERY * share, highest);
    }
    return smoothstep(0, FULL_BARRIER, highest);
}

void rain_shadow_cast(const struct heightmap *map, float strength, float wind, float *moisture)
{
    float side = (float)min_int(map->width, map->depth);
    int halvings = field_halvings(COARSE_SIDE, side);
    struct field heights = field_shrink(field_of_heights(map), halvings);
    struct field change = field_new(heights.width, heights.depth);
    struct rise rise = climate_rise(map);
    float reach = REACH_SHARE * side / (float)(1 << halvings);
    float east = reach * (float)portable_sin(wind * RADIANS_PER_DEGREE);
    float south = -reach * (float)portable_cos(wind * RADIANS_PER_DEGREE);

    for (size_t i = 0; i < field_cells(heights); i++)
        heights.values[i] = max_float(heights.values[i] - rise.foot, 0) / rise.height;
    for (int z = 0; z < heights.depth; z++) {
        for (int x = 0; x < heights.width; x++) {
            float shadow = barrier(heights, x, z, east, south);
            float lift = barrier(heights, x, z, -east, -south);
            field_row(change, z)[x] = strength * (WINDWARD_SHARE * lift * (1 - shadow) - shadow);
        }
    }
    field_free(heights);
    field_blur(change, 2);
    smooth_field_add(smooth_field_from(change, halvings, map->width, map->depth),
                     (struct field){moisture, map->width, map->depth});
    for (size_t cell = 0; cell < heightmap_cells(map); cell++)
        moisture[cell] = clamp_float(moisture[cell], 0, 1);
}
