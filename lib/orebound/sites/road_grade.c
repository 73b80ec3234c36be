/* Lays the roads into the ground. Each cell heeds the nearest point of any centre line.
 * Roads with a limit to their grade lie deep and close together, so their banks heed every point.
 */
#include "orebound/sites/roads.h"

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/water.h"

#define TALLEST_BANK_M 8.0F
#define MAX_BANK_WIDTH_M 24.0F
#define WIDEST_CUTTING_M 30.0F
#define SHALLOW_FILL_M 0.25F  /* a road farther than this above its bank is on a deck */
#define NARROWEST_CELLS 0.51F /* from the centre line to the bed's edge, or the road has gaps */

struct grading {
    const struct scene *scene;
    const struct road_rules *rules;
    const struct road_network *network;
    float bed_reach, verge_reach, bank_reach; /* from the centre line */
};

/* For each cell of a band, the nearest point of a centre line that is within reach. */
struct nearest {
    float *closeness; /* the square of the reach less that of the distance; 0 for none */
    float *y;
    float *lowest, *highest; /* that the banks allow; NULL if the grade has no limit */
};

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

static void measure_row(const struct grading *grading, const struct road_station *from,
                        struct area area, int z, float *restrict closeness, float *restrict y)
{
    const struct road_station start = from[0], finish = from[1];
    const struct point along = {finish.at.x - start.at.x, finish.at.z - start.at.z};
    const float per_length_squared = 1 / point_distance_squared(start.at, finish.at);
    const float reach = grading->bank_reach, cell_x = grading->scene->map.cell_x;
    const float south = scene_cell_centre(grading->scene, 0, z).z - start.at.z;

    for (int x = area.x; x < area.x + area.width; x++) {
        struct point cell = {((float)x + 0.5F) * cell_x - start.at.x, south};
        float share = clamp_float((cell.x * along.x + cell.z * along.z) * per_length_squared, 0, 1);
        float close = reach * reach - point_distance_squared(
                                          cell, (struct point){share * along.x, share * along.z});
        float bed = mix_float(start.y, finish.y, share), was_bed = y[x], was_close = closeness[x];

        y[x] = close > was_close ? bed : was_bed;
        closeness[x] = max_float(close, was_close);
    }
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

/* A bank steepens towards the end of its reach, and so always meets the ground. Nothing is banked
 * up under a deck. */
static void bound_row(const struct grading *grading, const struct road_station *from,
                      struct area area, int z, float *restrict lowest, float *restrict highest)
{
    const struct road_station start = from[0], finish = from[1];
    const struct point along = {finish.at.x - start.at.x, finish.at.z - start.at.z};
    const float per_length_squared = 1 / point_distance_squared(start.at, finish.at);
    const float cell_x = grading->scene->map.cell_x, verge = grading->verge_reach;
    const float south = scene_cell_centre(grading->scene, 0, z).z - start.at.z;
    const float slope = 1 / grading->rules->bank_run, gap = road_is_deck(from) ? INFINITY : 0;

    for (int x = area.x; x < area.x + area.width; x++) {
        struct point cell = {((float)x + 0.5F) * cell_x - start.at.x, south};
        float share = clamp_float((cell.x * along.x + cell.z * along.z) * per_length_squared, 0, 1);
        struct point foot = {share * along.x, share * along.z};
        float out = max_float(sqrtf(point_distance_squared(cell, foot)) - verge, 0);
        float far = out * out * (1 / (WIDEST_CUTTING_M * WIDEST_CUTTING_M));
        float leeway = slope * out / max_float(1 - far * far, 1e-6F);
        float y = mix_float(start.y, finish.y, share);

        lowest[x] = max_float(y - gap - leeway, lowest[x]);
        highest[x] = min_float(y + leeway, highest[x]);
    }
}

static void bank_cell(const struct grading *grading, int cell, const struct nearest *nearest, int i)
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
    struct nearest nearest = {.closeness = mem_alloc(cells, sizeof(float)),
                              .y = mem_alloc(cells, sizeof(float))};
    int west = width, east = 0;

    if (grading->rules->grade > 0) {
        nearest.lowest = mem_alloc_unset(cells, sizeof(float));
        nearest.highest = mem_alloc_unset(cells, sizeof(float));
        for (int i = 0; i < cells; i++) {
            nearest.lowest[i] = -INFINITY;
            nearest.highest[i] = INFINITY;
        }
    }
    for (int i = 0; i < network->station_count - 1; i++) {
        struct area area = near_stretch(grading, &network->stations[i], band);

        for (int z = area.z; z < area.z + area.depth; z++) {
            measure_row(grading, &network->stations[i], area, z,
                        nearest.closeness + (z - first) * width, nearest.y + (z - first) * width);
            if (nearest.lowest)
                bound_row(grading, &network->stations[i], area, z,
                          nearest.lowest + (z - first) * width,
                          nearest.highest + (z - first) * width);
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
