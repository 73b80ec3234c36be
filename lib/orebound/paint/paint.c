#include "orebound/paint/paint.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "orebound/paint/painting.h"
#include "terrain/bands.h"
#include "terrain/water.h"

static const uint8_t base_looks[BIOME_COUNT] = {
    [BIOME_DEEP_OCEAN] = LOOK_SAND,
    [BIOME_SHALLOW_OCEAN] = LOOK_SAND,
    [BIOME_FROZEN_OCEAN] = LOOK_SAND,
    [BIOME_REEF] = LOOK_SAND,
    [BIOME_BEACH] = LOOK_SAND,
    [BIOME_CLIFF] = LOOK_ROCK,
    [BIOME_BARE_ROCK] = LOOK_ROCK,
    [BIOME_SNOW] = LOOK_SNOW,
    [BIOME_GLACIER] = LOOK_SNOW,
    [BIOME_ALPINE_MEADOW] = LOOK_MOSS,
    [BIOME_MARSH] = LOOK_MUD,
    [BIOME_SWAMP] = LOOK_MUD,
    [BIOME_MANGROVE] = LOOK_MUD,
    [BIOME_COLD_DESERT] = LOOK_SCREE,
    [BIOME_TEMPERATE_DESERT] = LOOK_SAND,
    [BIOME_HOT_DESERT] = LOOK_SAND,
    [BIOME_TUNDRA] = LOOK_MOSS,
    [BIOME_STEPPE] = LOOK_DRY_GRASS,
    [BIOME_HEATH] = LOOK_MOSS,
    [BIOME_GRASSLAND] = LOOK_GRASS,
    [BIOME_MEADOW] = LOOK_GRASS,
    [BIOME_SHRUBLAND] = LOOK_DRY_GRASS,
    [BIOME_SAVANNA] = LOOK_DRY_GRASS,
    [BIOME_WOODLAND] = LOOK_GRASS,
    [BIOME_BOREAL_FOREST] = LOOK_FOREST_FLOOR,
    [BIOME_TEMPERATE_FOREST] = LOOK_FOREST_FLOOR,
    [BIOME_TEMPERATE_RAINFOREST] = LOOK_FOREST_FLOOR,
    [BIOME_TROPICAL_DRY_FOREST] = LOOK_FOREST_FLOOR,
    [BIOME_TROPICAL_RAINFOREST] = LOOK_FOREST_FLOOR,
};

static void paint_band(void *context, int first, int end)
{
    const struct painting *job = context;
    uint8_t *nearness = mem_alloc((size_t)(end - first) * job->scene->map.width, PAINTING_FEATURES);

    SIMD_PICK_LOOPS(painting_find_nearness)(job, first, end, nearness);
    SIMD_PICK_LOOPS(painting_lay_coats)(job, first, end, nearness);
    for (int z = first; z < end; z++)
        SIMD_PICK_LOOPS(painting_pick_variants)(job, z);
    mem_free(nearness);
}

static int steps_in(const struct scene *scene, float metres)
{
    return (int)min_float(metres / heightmap_cell(&scene->map) + 0.5F, PAINTING_MAX_STEPS);
}

/* clang-format off */
#define IS(class) {(class) - 1, class, class, (class) + 1}
/* clang-format on */

void paint_ground(const struct scene *scene, const struct paint_rules *rules, struct random random,
                  uint8_t *const layers[PAINT_LAYERS])
{
    const float steep = gradient_of_degrees(rules->rock_slope);
    const float ridge = rules->ridge, gully = rules->gully, silt = rules->silt_depth;

    /* clang-format off */
    const struct coat coats[] = {
        {LOOK_DRY_WASH,   0.85F, 4, {{CUE_RIDGE,      FEATHER_BELOW(-1.5F * gully, -0.5F * gully)},
                                     {CUE_SLOPE,      FEATHER_ABOVE(0.04F, 0.14F)},
                                     {CUE_NEAR_SNOW,  FEATHER_BELOW(0, 0.8F)},
                                     {CUE_WATER,      IS(WATER_DRY)}}},
        {LOOK_SCREE,      0.9F,  2, {{CUE_NEAR_CLIFF, FEATHER_ABOVE(0, 0.7F)},
                                     {CUE_RIDGE,      FEATHER_BELOW(-0.1F, 0.1F)}}},
        {LOOK_ROCK,       0.8F,  2, {{CUE_RIDGE,      FEATHER_ABOVE(0.5F * ridge, 1.5F * ridge)},
                                     {CUE_SLOPE,      FEATHER_ABOVE(0.05F, 0.3F)}}},
        {LOOK_ROCK,       1,     1, {{CUE_SLOPE,      FEATHER_ABOVE(0.8F * steep, 1.2F * steep)}}},
        {LOOK_SNOW,       0.95F, 3, {{CUE_NEAR_SNOW,  FEATHER_ABOVE(0, 0.8F)},
                                     {CUE_SHADE,      FEATHER_ABOVE(-0.15F, 0.15F)},
                                     {CUE_SLOPE,      FEATHER_BELOW(steep, 1.6F * steep)}}},
        {LOOK_SILT,       1,     1, {{CUE_DEPTH,      FEATHER_ABOVE(0.2F * silt, silt)}}},
        {LOOK_LAKE_SHORE, 1,     1, {{CUE_NEAR_LAKE,  FEATHER_ABOVE(0, 0.7F)}}},
        {LOOK_RIVER_BANK, 1,     2, {{CUE_NEAR_RIVER, FEATHER_ABOVE(0, 0.7F)},
                                     {CUE_WATER,      IS(WATER_DRY)}}},
        {LOOK_LAKE_BED,   1,     1, {{CUE_WATER,      IS(WATER_LAKE)}}},
        {LOOK_RIVER_BED,  1,     1, {{CUE_WATER,      IS(WATER_RIVER)}}},
        {LOOK_GRAVEL,     0.4F,  1, {{CUE_ROAD,       IS(ROAD_VERGE)}}},
        {LOOK_GRAVEL,     1,     1, {{CUE_ROAD,       IS(ROAD_BED)}}},
    };
    /* clang-format on */

    struct painting job = {
        .scene = scene,
        .layers = layers,
        .base_looks = base_looks,
        .coats = coats,
        .coat_count = COUNT_OF(coats),
        .steps = {steps_in(scene, rules->scree_reach), steps_in(scene, rules->snow_reach),
                  steps_in(scene, rules->shore_reach), steps_in(scene, rules->bank_reach)},
        .ridge_span = scene_span(scene, PAINTING_RIDGE_REACH_M),
        .variant_spacing =
            max_float(rules->variant_spacing, max_float(scene->map.cell_x, scene->map.cell_z)),
        .variant_count = (uint32_t)rules->variants,
        .variant_salt = (uint32_t)random_next(&random),
    };
    bands_run(scene->map.depth, paint_band, &job);
}
