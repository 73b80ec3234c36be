/* What benches, erosion and rivers promise, on maps of every shape. */
#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "maps.h"
#include "terrain/benches.h"
#include "terrain/drainage/descent.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/fill.h"
#include "terrain/drainage/flats.h"
#include "terrain/drainage/lakes.h"
#include "terrain/drainage/upstream.h"
#include "terrain/erode.h"
#include "terrain/fractal.h"
#include "terrain/slope.h"
#include "terrain/streams/rivers.h"
#include "terrain/water.h"

enum { TRIALS = 120 };

static void check_holes_and_coast(const float *before, const struct heightmap *after)
{
    for (size_t i = 0; i < heightmap_cells(after); i++) {
        CHECK(isnan(before[i]) ? isnan(after->heights[i]) : isfinite(after->heights[i]));
        CHECK((before[i] > after->sea_level) == heightmap_is_land(after, i));
    }
}

static void benches_and_erosion_keep_the_holes_and_the_coast(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct heightmap map = random_map(trial);
        struct erode_params params = ERODE_DEFAULTS;
        float *before = copy_heights(&map);

        benches_cut(&(struct bench_params){20 * map.cell_x, map.cell_x, 3}, &map);
        check_holes_and_coast(before, &map);
        params.beds.area = 300;
        erode(&params, random_named("1", "erosion"), &map);
        check_holes_and_coast(before, &map);
        mem_free(before);
        mem_free(map.heights);
    }
}

static void benches_steepen_a_flank_and_flatten_a_crest(void)
{
    struct heightmap map = new_map(400, 3);

    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.heights[i] = 6 * (float)portable_sin((double)(i % 400) * PI / 40);
    float *before = copy_heights(&map), *after = map.heights;
    benches_cut(&(struct bench_params)BENCH_DEFAULTS, &map);
    CHECK(after[161] - after[159] > 1.3F * (before[161] - before[159]));
    CHECK(after[180] - after[172] < 0.95F * (before[180] - before[172]));
    mem_free(before);
    mem_free(after);
}

static void rain_moves_soil_downhill_and_loses_little(void)
{
    struct heightmap map = new_map(200, 200);
    struct erode_params params = ERODE_DEFAULTS;
    double taken = 0, left = 0, taken_from = 0, left_at = 0;

    for (int z = 0; z < 200; z++)
        for (int x = 0; x < 200; x++)
            map.heights[z * 200 + x] =
                30 *
                smoothstep(60, 0, sqrtf((float)((x - 100) * (x - 100) + (z - 100) * (z - 100))));
    float *before = copy_heights(&map);
    params.coarsest = 0;
    erode(&params, random_named("1", "erosion"), &map);
    for (size_t i = 0; i < heightmap_cells(&map); i++) {
        double change = map.heights[i] - before[i];
        *(change < 0 ? &taken : &left) += fabs(change);
        *(change < 0 ? &taken_from : &left_at) += fabs(change) * before[i];
    }
    CHECK(taken > 100 && fabs(left / taken - 1) < 0.01);
    CHECK(taken_from / taken > left_at / left + 5);
    mem_free(before);
    mem_free(map.heights);
}

static void rain_alone_dams_no_gorge(void)
{
    struct heightmap map = new_map(41, 300);
    struct field filled = field_new(map.width, map.depth);

    map.cell_x = map.cell_z = 90;
    for (int z = 0; z < map.depth; z++)
        for (int x = 0; x < map.width; x++)
            map.heights[z * map.width + x] = 50 * fabsf((float)(x - 20)) - 0.5F * (float)z;
    float *before = copy_heights(&map);
    erode(&(struct erode_params)ERODE_DEFAULTS, random_named("1", "erosion"), &map);
    fill_hollows(&map, filled.values);
    CHECK(memcmp(before, map.heights, heightmap_cells(&map) * sizeof *before) != 0);
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        CHECK(filled.values[i] <= before[i] + 1);
    field_free(filled);
    mem_free(before);
    mem_free(map.heights);
}

/* A map with all that flood and flow add. */
struct drained {
    struct heightmap map;
    float *before;
    uint8_t *marked;
    struct river_layers layers;
};

static struct drained drain(struct heightmap map, uint32_t river_cells)
{
    size_t cells = heightmap_cells(&map);
    struct heightmap filled = map;
    uint8_t *water = mem_alloc(cells, 1), *directions = mem_alloc(cells, 1);
    uint32_t *flow = mem_alloc(cells, sizeof *flow);

    filled.heights = mem_alloc(cells, sizeof(float));
    fill_hollows(&map, filled.heights);
    lakes_mark(&map, filled.heights, 1.4F, water);
    descent_point(&filled, DESCENT_LOWEST, directions);
    flats_drain(&filled, map.heights, water, directions);
    upstream_count(&filled, directions, flow);
    upstream_mark_rivers(&filled, flow, river_cells, water);
    return (struct drained){
        map,
        copy_heights(&map),
        mem_copy(water, cells, 1),
        {filled.heights, directions, flow, NULL, water, mem_alloc(cells, sizeof(float))}};
}

static void release(struct drained *drained)
{
    const void *blocks[] = {drained->map.heights,  drained->before,
                            drained->marked,       drained->layers.filled,
                            drained->layers.flow,  drained->layers.directions,
                            drained->layers.water, drained->layers.levels};

    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        mem_free((void *)blocks[i]);
}

static void check_river_cell(const struct drained *drained, size_t cell)
{
    const struct river_layers *layers = &drained->layers;
    int direction = layers->directions[cell];

    CHECK(layers->water[cell] == WATER_RIVER);
    CHECK(layers->levels[cell] <= layers->filled[cell]);
    if (direction != DIRECTION_OUTLET)
        CHECK(layers->levels[cell] >=
              layers->levels[(int)cell + direction_step(direction, drained->map.width)]);
}

static void water_never_rises_downstream_and_only_lowers_the_ground(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct drained drained = drain(random_map(trial), 150);
        struct river_params params = RIVER_DEFAULTS;
        const float *heights = drained.map.heights, *levels = drained.layers.levels;

        params.waterfalls = trial % 4 < 2;
        struct rivers_result result = rivers_dig(&params, &drained.map, &drained.layers);
        CHECK(result.lost_cell < 0);
        for (size_t i = 0; i < heightmap_cells(&drained.map); i++) {
            int water = drained.layers.water[i];
            CHECK(isnan(drained.before[i]) ? isnan(heights[i]) : heights[i] <= drained.before[i]);
            CHECK(water == WATER_DRY ? isnan(levels[i]) : levels[i] >= heights[i]);
            CHECK(water != WATER_DRY || !(heights[i] <= drained.map.sea_level));
            if (drained.marked[i] == WATER_RIVER)
                check_river_cell(&drained, i);
            else
                CHECK(water == drained.marked[i] || drained.marked[i] == WATER_DRY);
        }
        mem_free(result.falls);
        release(&drained);
    }
}

enum {
    VALLEY_WIDTH = 61,
    VALLEY_DEPTH = 300,
    THALWEG = 30,
    SCARP = 200,
};

/* A straight valley that falls southward, over a scarp of this height. */
static struct drained valley(float scarp)
{
    struct heightmap map = new_map(VALLEY_WIDTH, VALLEY_DEPTH);

    for (int z = 0; z < VALLEY_DEPTH; z++)
        for (int x = 0; x < VALLEY_WIDTH; x++)
            map.heights[z * VALLEY_WIDTH + x] = 50 - 0.02F * (float)z +
                                                0.05F * fabsf((float)(x - THALWEG)) -
                                                scarp * smoothstep(SCARP, SCARP + 6, (float)z);
    return drain(map, 2000);
}

static float cut_at(const struct drained *drained, int z)
{
    int cell = z * VALLEY_WIDTH + THALWEG;

    return drained->before[cell] - drained->map.heights[cell];
}

static void a_river_deepens_from_a_third_between_gentle_banks_under_a_level_surface(void)
{
    struct drained drained = valley(0);
    int source = 0;

    rivers_dig(&(struct river_params)RIVER_DEFAULTS, &drained.map, &drained.layers);
    while (drained.marked[source * VALLEY_WIDTH + THALWEG] != WATER_RIVER)
        source++;
    CHECK(fabsf(cut_at(&drained, source + 14) - 4.2F / 3) < 0.35F);
    CHECK(fabsf(cut_at(&drained, VALLEY_DEPTH - 8) - 4.2F) < 0.2F);
    for (int z = source + 14; z < VALLEY_DEPTH - 8; z++) {
        const float *row = drained.map.heights + z * VALLEY_WIDTH;
        const float *levels = drained.layers.levels + z * VALLEY_WIDTH;
        CHECK(!isnan(levels[THALWEG + 1]) &&
              levels[THALWEG] < drained.before[z * VALLEY_WIDTH + THALWEG]);
        for (int x = 1; x < VALLEY_WIDTH; x++) {
            CHECK(fabsf(row[x] - row[x - 1]) < slope_of_degrees(31));
            CHECK(isnan(levels[x]) || fabsf(levels[x] - levels[THALWEG]) < 0.01F);
        }
    }
    release(&drained);
}

static void a_scarp_is_graded_unless_waterfalls_are_wanted(void)
{
    for (int wanted = 0; wanted < 2; wanted++) {
        struct drained drained = valley(6);
        struct river_params params = RIVER_DEFAULTS;
        const float *levels = drained.layers.levels + THALWEG;
        float leap = 0;

        params.waterfalls = wanted;
        struct rivers_result result = rivers_dig(&params, &drained.map, &drained.layers);
        for (int z = SCARP - 20; z < SCARP + 20; z++)
            leap = max_float(leap, levels[z * VALLEY_WIDTH] - levels[(z + 1) * VALLEY_WIDTH]);
        CHECK(wanted ? leap > 5 : leap < slope_of_degrees(12));
        if (CHECK(result.fall_count == wanted) && wanted)
            CHECK(result.falls->drop == leap && fabsf(result.falls->z - SCARP) < 3);
        mem_free(result.falls);
        release(&drained);
    }
}

static void a_road_crosses_in_shallow_water(void)
{
    struct drained drained = valley(0);
    uint8_t *road = mem_alloc(heightmap_cells(&drained.map), 1);
    int ford = 250 * VALLEY_WIDTH + THALWEG, open = 200 * VALLEY_WIDTH + THALWEG;

    for (int cell = 248 * VALLEY_WIDTH; cell < 253 * VALLEY_WIDTH; cell++)
        road[cell] = 1;
    drained.layers.road = road;
    rivers_dig(&(struct river_params)RIVER_DEFAULTS, &drained.map, &drained.layers);
    CHECK(fabsf(drained.layers.levels[ford] - drained.map.heights[ford] - 0.3F) < 0.12F);
    CHECK(drained.layers.levels[open] - drained.map.heights[open] > 2);
    mem_free(road);
    release(&drained);
}

int main(void)
{
    RUN(benches_and_erosion_keep_the_holes_and_the_coast);
    RUN(benches_steepen_a_flank_and_flatten_a_crest);
    RUN(rain_moves_soil_downhill_and_loses_little);
    RUN(rain_alone_dams_no_gorge);
    RUN(water_never_rises_downstream_and_only_lowers_the_ground);
    RUN(a_river_deepens_from_a_third_between_gentle_banks_under_a_level_surface);
    RUN(a_scarp_is_graded_unless_waterfalls_are_wanted);
    RUN(a_road_crosses_in_shallow_water);
    return check_finish();
}
