/* What weather and uplift promise, on maps of every shape. */
#include "check.h"
#include "core/geometry.h"
#include "maps.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/fill.h"
#include "terrain/slope.h"
#include "terrain/uplift/climb.h"
#include "terrain/uplift/uplift.h"
#include "terrain/weather/weather.h"

enum { TRIALS = 60 };

static const struct weather_params usual_weather = WEATHER_DEFAULTS;
static const struct uplift_params usual_uplift = UPLIFT_DEFAULTS;

static struct random seed(void)
{
    return random_named("1", "landforms");
}

static float steepest_step(const struct heightmap *map)
{
    const struct area all = {0, 0, map->width, map->depth};
    float steepest = 0;

    for (int cell = 0; cell < map->width * map->depth; cell++) {
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            if (!area_holds(all, cell % map->width + direction_x(way),
                            cell / map->width + direction_z(way)))
                continue;
            float drop = map->heights[cell] - map->heights[cell + direction_step(way, map->width)];
            float run = hypotf((float)direction_x(way) * map->cell_x,
                               (float)direction_z(way) * map->cell_z);
            steepest = max_float(drop / run, steepest);
        }
    }
    return steepest;
}

static struct heightmap level_map(int side, float height)
{
    struct heightmap map = new_map(side, side);

    for (size_t cell = 0; cell < heightmap_cells(&map); cell++)
        map.heights[cell] = height;
    return map;
}

static void weather_keeps_the_volume_and_the_holes_and_bounds_every_slope(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct heightmap map = random_map(trial);
        struct weather_params params = usual_weather;
        float *before = copy_heights(&map);
        double gained = 0, moved = 0;

        params.angle = (float)(3 + trial % 11);
        params.cliff_angle = 30;
        params.strata.spacing = trial % 5 < 2 ? 4 * map.cell_x : 0;
        weather(&params, seed(), &map);
        for (size_t cell = 0; cell < heightmap_cells(&map); cell++) {
            CHECK(!isnan(map.heights[cell]) == !isnan(before[cell]));
            gained += isnan(before[cell]) ? 0 : map.heights[cell] - before[cell];
            moved += isnan(before[cell]) ? 0 : fabsf(map.heights[cell] - before[cell]);
        }
        CHECK(fabs(gained) <= 1e-3 * moved);
        CHECK(steepest_step(&map) <
              1.001F * slope_of_degrees(params.strata.spacing > 0 ? 30 : params.angle));
        mem_free(before);
        mem_free(map.heights);
    }
}

static void a_pillar_falls_into_a_round_cone_of_its_own_volume(void)
{
    struct heightmap map = level_map(201, 0);
    const double slope = slope_of_degrees(usual_weather.angle), volume = 21 * 21 * 200;
    const double radius = cbrt(3 * volume / (PI * slope));

    for (int cell = 0; cell < 21 * 21; cell++)
        map.heights[(90 + cell / 21) * 201 + 90 + cell % 21] = 200;
    weather(&usual_weather, seed(), &map);
    for (int z = 0; z < 201; z++)
        for (int x = 0; x < 201; x++)
            CHECK(fabs(map.heights[z * 201 + x] -
                       fmax(slope * (radius - hypot(x - 100, z - 100)), 0)) < 2);
    CHECK(map.heights[0] == 0);
    mem_free(map.heights);
}

static struct heightmap ramp(float slope)
{
    struct heightmap map = new_map(300, 40);

    for (int cell = 0; cell < 300 * 40; cell++)
        map.heights[cell] = slope * (float)(cell % 300);
    return map;
}

static void ground_at_rest_stays_as_it_is(void)
{
    struct heightmap map = ramp(slope_of_degrees(33));
    float *before = copy_heights(&map);

    weather(&usual_weather, seed(), &map);
    for (size_t cell = 0; cell < heightmap_cells(&map); cell++)
        CHECK(map.heights[cell] == before[cell]);
    mem_free(before);
    mem_free(map.heights);
}

static void strata_break_an_even_slope_into_a_cliff_and_a_ledge_each(void)
{
    struct heightmap map = ramp(0.5F);
    struct weather_params params = usual_weather;
    int cliffs = 0;
    bool on_ledge = true;

    params.strata.spacing = 25;
    weather(&params, seed(), &map);
    for (const float *height = map.heights; height < map.heights + 299; height++) {
        float slope = height[1] - height[0];
        cliffs += on_ledge && slope > 1;
        on_ledge = slope < 0.3F || (on_ledge && slope <= 1);
    }
    CHECK(cliffs >= 5 && cliffs <= 7);
    mem_free(map.heights);
}

static void after_uplift_every_cell_drains_and_the_sea_and_holes_are_as_they_were(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct heightmap map = random_map(trial), before = map;
        float *filled = copy_heights(&map);

        before.heights = copy_heights(&map);
        uplift(&usual_uplift, seed(), &map);
        fill_hollows(&map, filled);
        for (size_t cell = 0; cell < heightmap_cells(&map); cell++) {
            if (heightmap_is_land(&before, cell))
                CHECK(heightmap_is_land(&map, cell) && filled[cell] == map.heights[cell]);
            else
                CHECK(map.heights[cell] == before.heights[cell] ||
                      (isnan(map.heights[cell]) && isnan(before.heights[cell])));
        }
        mem_free(filled);
        mem_free(before.heights);
        mem_free(map.heights);
    }
}

static void a_plain_rises_as_far_as_asked_into_ridges_without_steps(void)
{
    struct heightmap map = level_map(256, 100);
    struct uplift_params params = usual_uplift;
    int crests = 0;

    params.rise = 30;
    uplift(&params, seed(), &map);
    struct extremes range = field_extremes(field_of_heights(&map));
    CHECK(range.low < 100.5F && fabsf(range.high - 130) < 0.01F);
    CHECK(steepest_step(&map) < 3);
    for (int cell = 128 * 256 + 1; cell < 129 * 256 - 1; cell++)
        crests += map.heights[cell] > max_float(map.heights[cell - 1], map.heights[cell + 1]);
    CHECK(crests > 8);
    mem_free(map.heights);
}

static void an_even_climb_from_one_outlet_is_a_round_cone_that_all_drains_to_it(void)
{
    struct climb climb = climb_new(81, 61, 2, 3);

    for (int cell = 0; cell < 81 * 61; cell++)
        climb.slopes[climb_cell(&climb, cell % 81, cell / 81)] = 0.5F;
    climb.slopes[climb_cell(&climb, 40, 30)] = 0;
    climb_solve(&climb, seed());
    for (int z = 0; z < 61; z++)
        for (int x = 0; x < 81; x++)
            CHECK(fabs(climb.heights[climb_cell(&climb, x, z)] -
                       0.5 * hypot(2 * (x - 40), 3 * (z - 30))) < 0.8);
    CHECK(climb.areas[climb_cell(&climb, 40, 30)] == 81 * 61);
    climb_free(&climb);
}

int main(void)
{
    RUN(weather_keeps_the_volume_and_the_holes_and_bounds_every_slope);
    RUN(a_pillar_falls_into_a_round_cone_of_its_own_volume);
    RUN(ground_at_rest_stays_as_it_is);
    RUN(strata_break_an_even_slope_into_a_cliff_and_a_ledge_each);
    RUN(after_uplift_every_cell_drains_and_the_sea_and_holes_are_as_they_were);
    RUN(a_plain_rises_as_far_as_asked_into_ridges_without_steps);
    RUN(an_even_climb_from_one_outlet_is_a_round_cone_that_all_drains_to_it);
    return check_finish();
}
