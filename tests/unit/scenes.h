/* Made-up scenes, for the tests of the stages that place things. */
#ifndef TESTS_SCENES_H
#define TESTS_SCENES_H

#include "core/memory.h"
#include "orebound/biome.h"
#include "orebound/scene.h"
#include "orebound/sites/buildable.h"
#include "terrain/water.h"

static const struct tile_rules usual_tiles = TILE_DEFAULTS;

/* Dry grassland, 5 m above the sea. */
static inline struct scene plain_scene(int width, int depth, float cell)
{
    size_t cells = (size_t)width * depth;
    struct scene scene = {
        .map = {mem_alloc(cells, sizeof(float)), width, depth, cell, cell, 0, false},
        .biome = mem_alloc(cells, 1),
        .water = mem_alloc(cells, 1),
        .road = mem_alloc(cells, 1),
        .blocked = mem_alloc(cells, 1),
    };

    for (size_t i = 0; i < cells; i++) {
        scene.map.heights[i] = 5;
        scene.biome[i] = BIOME_GRASSLAND;
    }
    return scene;
}

/* Hills that rise from a sea in the west, in strips of every land biome, with a hole. */
static inline struct scene hilly_scene(int width, int depth, float cell)
{
    struct scene scene = plain_scene(width, depth, cell);

    scene.map.has_holes = true;
    for (int i = 0; i < width * depth; i++) {
        struct point at = scene_cell_centre(&scene, i % width, i / width);
        double height =
            at.x / 25 - 2 + 7 * portable_sin(at.x / 41 + at.z / 90) * portable_sin(at.z / 53);
        int strip = BIOME_BEACH + (int)(at.z / 19) % (BIOME_COUNT - BIOME_BEACH);

        scene.map.heights[i] = (float)height;
        scene.water[i] = height <= 0 ? WATER_SEA : WATER_DRY;
        scene.biome[i] = (uint8_t)(height <= 0                          ? BIOME_SHALLOW_OCEAN
                                   : strip == BIOME_CLIFF && at.x > 200 ? BIOME_HEATH
                                                                        : strip);
        if (point_distance_squared(at, (struct point){300, 300}) < 400)
            scene.map.heights[i] = NAN;
    }
    buildable_mark(&scene, &usual_tiles);
    return scene;
}

static inline void scene_free(struct scene *scene)
{
    mem_free(scene->map.heights);
    mem_free(scene->biome);
    mem_free(scene->water);
    mem_free(scene->road);
    mem_free(scene->blocked);
}

static inline float distance_between(struct point a, struct point b)
{
    return sqrtf(point_distance_squared(a, b));
}

#endif
