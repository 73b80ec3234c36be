/* Lays the roads into the ground. Each cell heeds the nearest point of any centre line. */
#include "orebound/sites/roads.h"

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/water.h"

#define TALLEST_BANK_M 8.0F
#define WIDEST_BANK_M 24.0F
#define NARROWEST_CELLS 0.51F /* from the centre line to the bed's edge, or the road has gaps */

struct grading {
    const struct scene *scene;
    const struct road_rules *rules;
    const struct network *network;
    float bed_reach, verge_reach, bank_reach; /* from the centre line */
};

/* The nearest point of a centre line, if any is within reach. */
struct nearest {
    float closeness; /* the square of the reach less that of the distance; 0 for none */
    float y;
};

static struct area near_stretch(const struct grading *grading, const struct station *from,
                                struct area band)
{
    struct point middle = {(from[0].at.x + from[1].at.x) / 2, (from[0].at.z + from[1].at.z) / 2};
    float half_length = sqrtf(point_distance_squared(middle, from->at));

    if (from[0].road != from[1].road)
        return (struct area){0};
    return area_overlap(scene_around(grading->scene, middle, grading->bank_reach + half_length),
                        band);
}

static void measure_stretch(const struct grading *grading, const struct station *from,
                            struct area area, struct nearest *rows)
{
    struct point along = {from[1].at.x - from->at.x, from[1].at.z - from->at.z};
    float length_squared = along.x * along.x + along.z * along.z;

    for (int z = area.z; z < area.z + area.depth; z++, rows += grading->scene->map.width) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct point cell = scene_cell_centre(grading->scene, x, z);
            float east = cell.x - from->at.x, south = cell.z - from->at.z;
            float share = clamp_float((east * along.x + south * along.z) / length_squared, 0, 1);
            float closeness =
                grading->bank_reach * grading->bank_reach -
                point_distance_squared((struct point){east, south},
                                       (struct point){share * along.x, share * along.z});

            if (closeness > rows[x].closeness)
                rows[x] = (struct nearest){closeness, mix_float(from->y, from[1].y, share)};
        }
    }
}

static void grade_cell(const struct grading *grading, int cell, struct nearest nearest)
{
    const struct scene *scene = grading->scene;
    float ground = scene->map.heights[cell];
    float distance = sqrtf(grading->bank_reach * grading->bank_reach - nearest.closeness);
    float leeway = max_float(distance - grading->verge_reach, 0) / grading->rules->bank_run;

    if (scene->water[cell] == WATER_SEA || scene->water[cell] == WATER_LAKE || isnan(ground))
        return;
    scene->map.heights[cell] = clamp_float(ground, nearest.y - leeway, nearest.y + leeway);
    if (distance <= grading->verge_reach)
        scene->road[cell] = distance <= grading->bed_reach ? ROAD_BED : ROAD_VERGE;
}

static void grade_band(void *context, int first, int end)
{
    const struct grading *grading = context;
    const struct network *network = grading->network;
    int width = grading->scene->map.width;
    struct area band = {0, first, width, end - first};
    struct nearest *nearest = NULL;

    for (int i = 0; i < network->station_count - 1; i++) {
        struct area area = near_stretch(grading, &network->stations[i], band);

        if (area.depth == 0)
            continue;
        if (!nearest)
            nearest = mem_alloc((size_t)width * band.depth, sizeof *nearest);
        measure_stretch(grading, &network->stations[i], area, nearest + (area.z - first) * width);
    }
    for (int i = 0; nearest && i < width * band.depth; i++)
        if (nearest[i].closeness > 0)
            grade_cell(grading, first * width + i, nearest[i]);
    mem_free(nearest);
}

void roads_grade(const struct scene *scene, const struct road_rules *rules,
                 const struct network *network)
{
    struct grading grading = {.scene = scene, .rules = rules, .network = network};
    float cell = max_float(scene->map.cell_x, scene->map.cell_z);

    grading.bed_reach = max_float(rules->bed_width / 2, NARROWEST_CELLS * cell);
    grading.verge_reach = max_float(rules->bed_width / 2 + rules->verge_width, grading.bed_reach);
    grading.bank_reach =
        grading.verge_reach + min_float(TALLEST_BANK_M * rules->bank_run, WIDEST_BANK_M);
    bands_run(scene->map.depth, grade_band, &grading);
}
