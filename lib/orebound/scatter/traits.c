#include "orebound/scatter/traits.h"

#include "core/memory.h"

#define SLOPE_REACH_M 3.0F
#define RIDGE_REACH_M 12.0F
#define WATER_BLOCK_M 6.0F
#define MILD 0.5F

struct traits traits_new(const struct scene *scene, bool with_water)
{
    struct traits traits = {
        .scene = scene,
        .near = scene_span(scene, SLOPE_REACH_M),
        .around = scene_span(scene, RIDGE_REACH_M),
    };

    if (with_water) {
        traits.blocks = blocks_of(scene, WATER_BLOCK_M);
        traits.water_distances = blocks_distances(&traits.blocks, HOLDS_LAKE | HOLDS_RIVER);
    }
    return traits;
}

void traits_free(struct traits *traits)
{
    mem_free(traits->water_distances);
    mem_free(traits->blocks.holds);
}

/* The cell so many east and south, or the nearest on the map. */
static int cell_beside(const struct heightmap *map, struct place place, int east, int south)
{
    return clamp_int(place.z + south, 0, map->depth - 1) * map->width +
           clamp_int(place.x + east, 0, map->width - 1);
}

static float ridge_at(const struct traits *traits, struct place place)
{
    const struct heightmap *map = &traits->scene->map;
    struct size reach = traits->around;
    float around = map->heights[cell_beside(map, place, -reach.width, 0)] +
                   map->heights[cell_beside(map, place, reach.width, 0)] +
                   map->heights[cell_beside(map, place, 0, -reach.depth)] +
                   map->heights[cell_beside(map, place, 0, reach.depth)];

    return isnan(around) ? 0 : map->heights[cell_beside(map, place, 0, 0)] - around / 4;
}

/* Flow runs in lines one cell wide, so this takes the most in the cells around. */
static float wetness_at(const struct scene *scene, struct place place)
{
    uint32_t most = 1;
    int doublings;

    for (int around = 0; around < 9; around++) {
        uint32_t flow =
            scene->flow[cell_beside(&scene->map, place, around % 3 - 1, around / 3 - 1)];
        most = flow > most ? flow : most;
    }
    float fraction = frexpf((float)most * scene->map.cell_x * scene->map.cell_z, &doublings);
    return (float)doublings + 2 * (fraction - 1);
}

float trait_at(const struct traits *traits, enum trait trait, struct place place)
{
    const struct scene *scene = traits->scene;
    const struct blocks *blocks = &traits->blocks;
    int cell = place.z * scene->map.width + place.x;

    switch (trait) {
    case TRAIT_MOISTURE:
        return scene->moisture ? scene->moisture[cell] : MILD;
    case TRAIT_TEMPERATURE:
        return scene->temperature ? scene->temperature[cell] : MILD;
    case TRAIT_SLOPE:
        return gradient_size(scene_gradient(scene, place, traits->near));
    case TRAIT_RIDGE:
        return ridge_at(traits, place);
    case TRAIT_SUN:
        return -scene_gradient(scene, place, traits->near).z;
    case TRAIT_WETNESS:
        return scene->flow ? wetness_at(scene, place) : 0;
    case TRAIT_WATER:
        return traits->water_distances[place.z / blocks->cells.depth * blocks->width +
                                       place.x / blocks->cells.width];
    case TRAIT_NONE:
        break;
    }
    return 0;
}
