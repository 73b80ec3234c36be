/* Lays the roads into the ground. Each cell heeds the nearest point of any centre line.
 * Roads with a limit to their grade lie deep and close together, so their banks heed every point.
 */
#include "orebound/sites/roads.h"

#include "core/memory.h"
#include "orebound/sites/road_reach.h"
#include "terrain/bands.h"
#include "terrain/water.h"

#define TALLEST_BANK_M 8.0F
#define MAX_BANK_WIDTH_M 24.0F
#define SHALLOW_FILL_M 0.25F  /* a road farther than this above its bank is on a deck */
#define NARROWEST_CELLS 0.51F /* from the centre line to the bed's edge, or the road has gaps */

static struct area near_stretch(const struct grading *grading, const struct road_station *from,
                                struct area band)
{
    struct point middle = {(from[0].at.x + from[1].at.x) / 2, (from[0].at.z + from[1].at.z) / 2};
    float half_length = sqrtf(point_distance_squared(middle, from->at));

    if (from[0].road != from[1].road)
        return (struct area){0};
    return area_overlap(scene_around(grading->scene, middle, grading->bank_reach + half_length),
                        band);
}

static void grade_cell(const struct grading *grading, int cell, float closeness, float y)
{
    const struct scene *scene = grading->scene;
    float ground = scene->map.heights[cell];
    float distance = sqrtf(grading->bank_reach * grading->bank_reach - closeness);
    float leeway = max_float(distance - grading->verge_reach, 0) / grading->rules->bank_run;

    if (scene->water[cell] == WATER_SEA || scene->water[cell] == WATER_LAKE || isnan(ground))
        return;
    scene->map.heights[cell] = clamp_float(ground, y - leeway, y + leeway);
    if (distance <= grading->verge_reach)
        scene->road[cell] = distance <= grading->bed_reach ? ROAD_BED : ROAD_VERGE;
}

static void bank_cell(const struct grading *grading, int cell, const struct road_nearness *nearest,
                      int i)
{
    const struct scene *scene = grading->scene;
    float *ground = &scene->map.heights[cell], lowest = nearest->lowest[i],
          highest = nearest->highest[i];

    if (scene->water[cell] != WATER_DRY || isnan(*ground))
        return;
    float distance = sqrtf(grading->bank_reach * grading->bank_reach - nearest->closeness[i]);
    bool is_road = distance <= grading->verge_reach;

    if (is_road)
        scene->road[cell] = distance <= grading->bed_reach ? ROAD_BED : ROAD_VERGE;
    if (is_road && lowest > nearest->y[i] - SHALLOW_FILL_M)
        *ground = nearest->y[i];
    else
        *ground = lowest > highest ? (lowest + highest) / 2 : clamp_float(*ground, lowest, highest);
}

static void grade_band(void *context, int first, int end)
{
    const struct grading *grading = context;
    const struct road_network *network = grading->network;
    const int width = grading->scene->map.width, cells = width * (end - first);
    struct area band = {0, first, width, end - first};
    const int room = cells + REACH_RUN;
    struct road_nearness nearest = {first, mem_alloc(room, sizeof(float)),
                                    .y = mem_alloc(room, sizeof(float))};
    reach_kernel *take_in = SIMD_PICK_LOOPS(road_reach);
    int west = width, east = 0;

    if (grading->rules->grade > 0) {
        nearest.lowest = mem_alloc_unset(room, sizeof(float));
        nearest.highest = mem_alloc_unset(room, sizeof(float));
        for (int i = 0; i < room; i++) {
            nearest.lowest[i] = -INFINITY;
            nearest.highest[i] = INFINITY;
        }
    }
    for (int i = 0; i < network->station_count - 1; i++) {
        struct area area = near_stretch(grading, &network->stations[i], band);

        if (area.depth > 0) {
            take_in(grading, &network->stations[i], area, &nearest);
            west = min_int(west, area.x);
            east = max_int(east, area.x + area.width);
        }
    }
    for (int row = 0; row < cells; row += width)
        for (int i = row + west; i < row + east; i++)
            if (nearest.closeness[i] > 0 && nearest.lowest)
                bank_cell(grading, first * width + i, &nearest, i);
            else if (nearest.closeness[i] > 0)
                grade_cell(grading, first * width + i, nearest.closeness[i], nearest.y[i]);
    mem_free(nearest.highest);
    mem_free(nearest.lowest);
    mem_free(nearest.y);
    mem_free(nearest.closeness);
}

void roads_grade(const struct scene *scene, const struct road_rules *rules,
                 const struct road_network *network)
{
    struct grading grading = {.scene = scene, .rules = rules, .network = network};
    float cell = max_float(scene->map.cell_x, scene->map.cell_z);

    grading.bed_reach = max_float(rules->bed_width / 2, NARROWEST_CELLS * cell);
    grading.verge_reach = max_float(rules->bed_width / 2 + rules->verge_width, grading.bed_reach);
    grading.bank_reach =
        grading.verge_reach + (rules->grade > 0
                                   ? WIDEST_CUTTING_M
                                   : min_float(TALLEST_BANK_M * rules->bank_run, MAX_BANK_WIDTH_M));
    bands_run(scene->map.depth, grade_band, &grading);
}
