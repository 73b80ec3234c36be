#include "orebound/sites/depot.h"

#include "orebound/biome.h"
#include "terrain/water.h"

/* Of level ground beyond the building, so that coarse cells leave a tile for the drop point. */
#define MIN_APRON_CELLS 2.5F

static float distance_to_cell(const struct scene *scene, int x, int z)
{
    return sqrtf(point_distance_squared(scene->depot, scene_cell_centre(scene, x, z)));
}

static float mean_height(const struct scene *scene, float radius)
{
    struct area area = scene_around(scene, scene->depot, radius);
    double sum = 0, count = 0;

    for (int z = area.z; z < area.z + area.depth; z++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            float height = scene->map.heights[z * scene->map.width + x];

            if (distance_to_cell(scene, x, z) <= radius && !isnan(height)) {
                sum += height;
                count++;
            }
        }
    }
    return count > 0 ? (float)(sum / count) : 0;
}

/* Water keeps its bed. It is near only if no spot at all was clear of it. */
float depot_level(const struct scene *scene, const struct depot_rules *rules, float lowest)
{
    float cell_side = max_float(scene->map.cell_x, scene->map.cell_z);
    float radius = max_float(rules->radius, rules->size / 2 + MIN_APRON_CELLS * cell_side);
    float level = max_float(mean_height(scene, radius), lowest);
    struct area area = scene_around(scene, scene->depot, radius + rules->edge);

    for (int z = area.z; z < area.z + area.depth; z++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int cell = z * scene->map.width + x;
            float *height = &scene->map.heights[cell], distance = distance_to_cell(scene, x, z);

            if (scene->water[cell] != WATER_DRY || isnan(*height))
                continue;
            if (distance <= radius) {
                *height = level;
                scene->biome[cell] = BIOME_GRASSLAND;
            } else if (distance < radius + rules->edge) {
                *height =
                    mix_float(level, *height, smoothstep(radius, radius + rules->edge, distance));
            }
        }
    }
    return level;
}

struct point depot_find_drop(const struct scene *scene, const struct depot_rules *rules,
                             const struct tile_rules *tiles)
{
    const struct heightmap *map = &scene->map;
    struct size cells = scene_span(scene, tiles->size);
    struct place door =
        scene_place(scene, (struct point){scene->depot.x, scene->depot.z + rules->size / 2});
    int x = door.x / cells.width * cells.width;

    for (int z = (door.z / cells.depth + 1) * cells.depth; z < map->depth; z += cells.depth) {
        float width = (float)min_int(cells.width, map->width - x);
        float depth = (float)min_int(cells.depth, map->depth - z);

        if (!scene->blocked[z * map->width + x])
            return (struct point){((float)x + width / 2) * map->cell_x,
                                  ((float)z + depth / 2) * map->cell_z};
    }
    return scene->depot;
}
