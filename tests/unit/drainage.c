#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "terrain/drainage/descent.h"
#include "terrain/drainage/fill.h"
#include "terrain/drainage/flats.h"
#include "terrain/drainage/lakes.h"
#include "terrain/drainage/upstream.h"
#include "terrain/water.h"

enum { TRIALS = 120 };

#define LAKE_DEPTH_M 1.4F

struct drainage {
    struct heightmap ground, filled;
    uint8_t *water, *directions;
    uint32_t *counts;
};

static struct heightmap level_map(int width, int depth)
{
    float *heights = mem_alloc((size_t)width * depth, sizeof *heights);

    return (struct heightmap){heights, width, depth, 1, 1, HEIGHTMAP_NO_SEA, false};
}

/* Rough or terraced, with or without holes and sea, from one cell up. */
static struct heightmap random_map(int trial)
{
    struct random random = random_at(random_named("drainage", "maps"), trial, 0);
    int width = 1 + (int)random_below(&random, trial < 20 ? 5 : 70);
    struct heightmap map = level_map(width, 1 + (int)random_below(&random, trial < 20 ? 5 : 70));

    map.has_holes = trial % 3 == 0;
    map.sea_level = trial % 4 == 0 ? 0.05F : HEIGHTMAP_NO_SEA;
    for (size_t cell = 0; cell < heightmap_cells(&map); cell++) {
        float height = 4 * random_unit(&random);
        map.heights[cell] = trial % 5 < 2 ? floorf(height + 0.9F) : height;
        if (map.has_holes && random_below(&random, 300) == 0)
            map.heights[cell] = NAN;
    }
    return map;
}

static bool is_outlet(const struct heightmap *map, int cell)
{
    int x = cell % map->width, z = cell / map->width;

    if (x == 0 || z == 0 || x == map->width - 1 || z == map->depth - 1 ||
        !heightmap_is_land(map, cell))
        return true;
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (isnan(map->heights[cell + direction_step(way, map->width)]))
            return true;
    return false;
}

static float lowest_neighbour(const float *levels, int width, int cell)
{
    float lowest = INFINITY;

    for (int way = 0; way < DIRECTION_COUNT; way++)
        lowest = min_float(lowest, levels[cell + direction_step(way, width)]);
    return lowest;
}

static float *fill_by_definition(const struct heightmap *map)
{
    int cells = (int)heightmap_cells(map);
    float *levels = mem_alloc(cells, sizeof *levels);

    for (int cell = 0; cell < cells; cell++)
        levels[cell] = is_outlet(map, cell) ? map->heights[cell] : INFINITY;
    for (bool fell = true; fell;) {
        fell = false;
        for (int cell = 0; cell < cells; cell++) {
            if (!(levels[cell] > map->heights[cell]))
                continue;
            float level = max_float(map->heights[cell], lowest_neighbour(levels, map->width, cell));
            fell |= level < levels[cell];
            levels[cell] = min_float(level, levels[cell]);
        }
    }
    return levels;
}

static void check_fill(const struct heightmap *map, const float *expected)
{
    size_t bytes = heightmap_cells(map) * sizeof *expected;
    float *filled = mem_alloc(bytes, 1);

    fill_hollows(map, filled);
    CHECK(memcmp(filled, expected, bytes) == 0);
    mem_free(filled);
}

static struct drainage drain(struct heightmap map, enum descent rule)
{
    size_t cells = heightmap_cells(&map);
    struct drainage drainage = {map, map, mem_alloc(cells, 1), mem_alloc(cells, 1),
                                mem_alloc(cells, sizeof(uint32_t))};

    drainage.filled.heights = mem_alloc(cells, sizeof(float));
    fill_hollows(&map, drainage.filled.heights);
    lakes_mark(&map, drainage.filled.heights, LAKE_DEPTH_M, drainage.water);
    descent_point(&drainage.filled, rule, drainage.directions);
    CHECK(flats_drain(&drainage.filled, map.heights, drainage.water, drainage.directions) < 0);
    upstream_count(&drainage.filled, drainage.directions, drainage.counts);
    return drainage;
}

static void drainage_free(struct drainage *drainage)
{
    mem_free(drainage->ground.heights);
    mem_free(drainage->filled.heights);
    mem_free(drainage->water);
    mem_free(drainage->directions);
    mem_free(drainage->counts);
}

static int receiver(const struct drainage *drainage, int cell)
{
    return cell + direction_step(drainage->directions[cell], drainage->ground.width);
}

/* This also shows that there is no loop: round one, each count would be above the one before. */
static void check_counts(const struct drainage *drainage)
{
    int cells = (int)heightmap_cells(&drainage->ground);
    uint32_t *sums = mem_alloc(cells, sizeof *sums);

    for (int cell = 0; cell < cells; cell++) {
        sums[cell] += !isnan(drainage->ground.heights[cell]);
        if (drainage->directions[cell] != DIRECTION_OUTLET)
            sums[receiver(drainage, cell)] += drainage->counts[cell];
    }
    CHECK(memcmp(sums, drainage->counts, cells * sizeof *sums) == 0);
    mem_free(sums);
}

static void a_hollow_fills_to_the_lowest_level_that_reaches_an_outlet(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct heightmap map = random_map(trial);
        float *expected = fill_by_definition(&map);

        check_fill(&map, expected);
        mem_free(expected);
        mem_free(map.heights);
    }
}

static void a_lake_is_the_whole_of_a_basin_that_is_deep_somewhere(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct drainage drainage = drain(random_map(trial), DESCENT_LOWEST);
        const struct heightmap *map = &drainage.ground;
        int cells = (int)heightmap_cells(map);
        uint8_t *expected = mem_alloc(cells, 1);

        for (bool grew = true; grew;) {
            grew = false;
            for (int cell = 0; cell < cells; cell++) {
                float depth = drainage.filled.heights[cell] - map->heights[cell];
                bool is_lake = depth > LAKE_DEPTH_M;

                for (int way = 0; depth > 0 && way < DIRECTION_COUNT; way++)
                    is_lake |= expected[cell + direction_step(way, map->width)] == WATER_LAKE;
                grew |= is_lake && expected[cell] != WATER_LAKE;
                expected[cell] = is_lake                                ? WATER_LAKE
                                 : map->heights[cell] <= map->sea_level ? WATER_SEA
                                                                        : WATER_DRY;
            }
        }
        CHECK(memcmp(expected, drainage.water, cells) == 0);
        mem_free(expected);
        drainage_free(&drainage);
    }
}

static void each_cell_drains_to_its_lowest_neighbour_and_counts_all_above_it(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct drainage drainage = drain(random_map(trial), DESCENT_LOWEST);
        const float *levels = drainage.filled.heights;

        for (int cell = 0; cell < (int)heightmap_cells(&drainage.ground); cell++) {
            if (is_outlet(&drainage.ground, cell))
                CHECK(drainage.directions[cell] == DIRECTION_OUTLET);
            else if (CHECK(drainage.directions[cell] < DIRECTION_COUNT))
                CHECK(levels[receiver(&drainage, cell)] ==
                      lowest_neighbour(levels, drainage.ground.width, cell));
        }
        check_counts(&drainage);
        drainage_free(&drainage);
    }
}

static void counts_add_up_under_both_rules_of_descent(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct drainage drainage =
            drain(random_map(trial), trial % 2 ? DESCENT_LOWEST : DESCENT_STEEPEST);

        check_counts(&drainage);
        drainage_free(&drainage);
    }
}

static double fall(const struct drainage *drainage, int cell, int way)
{
    const float *levels = drainage->filled.heights + cell;

    return (levels[0] - levels[direction_step(way, drainage->ground.width)]) /
           (way % 2 ? sqrt(2) : 1);
}

static void steepest_descent_has_no_steeper_neighbour(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct drainage drainage = drain(random_map(trial), DESCENT_STEEPEST);

        for (int cell = 0; cell < (int)heightmap_cells(&drainage.ground); cell++)
            for (int way = 0;
                 drainage.directions[cell] != DIRECTION_OUTLET && way < DIRECTION_COUNT; way++)
                CHECK(fall(&drainage, cell, way) <=
                      fall(&drainage, cell, drainage.directions[cell]) + 1e-5);
        check_counts(&drainage);
        drainage_free(&drainage);
    }
}

static int ring_of(const struct heightmap *map, int x, int z)
{
    return min_int(min_int(x, map->width - 1 - x), min_int(z, map->depth - 1 - z));
}

static float huge_flat(const struct heightmap *map, int x, int z)
{
    return ring_of(map, x, z) == 0 && !(x == 0 && z == map->depth / 2) ? 5 : 0;
}

static float shallow_bowl(const struct heightmap *map, int x, int z)
{
    return huge_flat(map, x, z) + 1.3F * (1 - 2 * (float)ring_of(map, x, z) / (float)map->depth);
}

static float nested_pits(const struct heightmap *map, int x, int z)
{
    int ring = ring_of(map, x, z);

    return (float)(ring % 2 ? ring : -ring);
}

/* One level corridor, a cell wide, that winds from the north-west corner to the middle. */
static float spiral(const struct heightmap *map, int x, int z)
{
    int ring = ring_of(map, x, z);

    return (ring % 2 == 0) != (x == ring && z == ring + 1) ? 9 : 0;
}

static struct heightmap shaped_map(float (*shape)(const struct heightmap *, int, int))
{
    struct heightmap map = level_map(521, 517);

    for (int z = 0; z < map.depth; z++)
        for (int x = 0; x < map.width; x++)
            map.heights[z * map.width + x] = shape(&map, x, z);
    return map;
}

static void huge_flats_nested_pits_and_a_spiral_drain_like_any_ground(void)
{
    float (*const shapes[])(const struct heightmap *, int, int) = {huge_flat, nested_pits, spiral};

    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct drainage drainage = drain(shaped_map(shapes[i]), DESCENT_LOWEST);
        int bits = simd_bits();

        simd_limit(0);
        check_fill(&drainage.ground, drainage.filled.heights);
        simd_limit(bits);
        check_counts(&drainage);
        drainage_free(&drainage);
    }
}

static void streams_on_a_dry_flat_never_run_straight_for_long(void)
{
    float (*const shapes[])(const struct heightmap *, int, int) = {huge_flat, shallow_bowl};

    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct drainage drainage = drain(shaped_map(shapes[i]), DESCENT_LOWEST);

        for (int cell = 0; cell < (int)heightmap_cells(&drainage.ground); cell++) {
            int run = 0;

            if (drainage.counts[cell] < 500 || drainage.directions[cell] == DIRECTION_OUTLET)
                continue;
            for (int at = cell; drainage.directions[at] == drainage.directions[cell]; run++)
                at = receiver(&drainage, at);
            CHECK(run < 20);
        }
        drainage_free(&drainage);
    }
}

static void a_surface_that_was_not_filled_gives_away_its_pit(void)
{
    struct heightmap map = level_map(5, 4);
    uint8_t water[20] = {0}, directions[20];

    map.heights[12] = -1;
    descent_point(&map, DESCENT_LOWEST, directions);
    CHECK(flats_drain(&map, map.heights, water, directions) == 12);
    mem_free(map.heights);
}

int main(void)
{
    RUN_AT_EACH_WIDTH(a_hollow_fills_to_the_lowest_level_that_reaches_an_outlet);
    RUN(a_lake_is_the_whole_of_a_basin_that_is_deep_somewhere);
    RUN(each_cell_drains_to_its_lowest_neighbour_and_counts_all_above_it);
    RUN_AT_EACH_WIDTH(counts_add_up_under_both_rules_of_descent);
    RUN(steepest_descent_has_no_steeper_neighbour);
    RUN_AT_EACH_WIDTH(huge_flats_nested_pits_and_a_spiral_drain_like_any_ground);
    RUN(streams_on_a_dry_flat_never_run_straight_for_long);
    RUN(a_surface_that_was_not_filled_gives_away_its_pit);
    return check_finish();
}
