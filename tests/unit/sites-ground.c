/* The stages that change the ground: roads and the Depot. */
#include "check.h"
#include "orebound/sites/depot.h"
#include "orebound/sites/roads.h"
#include "orebound/sites/rounding.h"
#include "scenes.h"

static const struct road_rules road_rules = ROAD_DEFAULTS;
static const struct guarantee guarantee = GUARANTEE_DEFAULTS;
static const struct depot_rules depot_rules = {.radius = 18, .edge = 10, .size = 10};

static float distance_to_roads(const struct road_network *network, struct point point)
{
    float least = INFINITY;

    for (int i = 0; i < network->station_count; i++)
        least = min_float(least, distance_between(network->stations[i].at, point));
    return least;
}

static void roads_join_places_that_are_apart_by_smooth_dry_curves(void)
{
    struct scene scene = hilly_scene(640, 560, 1);
    struct road_rules rules = road_rules;

    rules.places = 4;
    rules.place_spacing = 200;
    for (int trial = 0; trial < 6; trial++) {
        struct road_network network = roads_route(&scene, &rules, (struct random){trial});

        CHECK(network.place_count == 4 && network.road_count == 3);
        for (int i = 0; i < network.place_count; i++) {
            CHECK(distance_to_roads(&network, network.places[i]) < 3);
            for (int j = 0; j < i; j++)
                CHECK(distance_between(network.places[i], network.places[j]) >= 200);
        }
        for (const struct road_station *at = network.stations + 1;
             at < network.stations + network.station_count - 1; at++) {
            struct point between = {(at[-1].at.x + at[1].at.x) / 2, (at[-1].at.z + at[1].at.z) / 2};

            CHECK(heightmap_is_land(&scene.map, scene_cell(&scene, at->at)));
            CHECK(at[-1].road != at[1].road || distance_between(between, at->at) < 0.5F);
        }
        mem_free(network.stations);
    }
    scene_free(&scene);
}

static void a_road_across_a_slope_has_a_level_bed_and_banks_of_one_in_one_and_a_half(void)
{
    struct scene scene = plain_scene(40, 61, 1);
    struct road_station stations[] = {{{0, 30.5F}, .y = 20}, {{40, 30.5F}, .y = 20}};

    for (int z = 0; z < 61; z++)
        for (int x = 0; x < 40; x++)
            scene.map.heights[z * 40 + x] = 20 + (float)(z - 30) * 0.3F;
    roads_grade(&scene, &road_rules,
                &(struct road_network){.stations = stations, .station_count = 2});
    for (int off = -30; off <= 30; off++) {
        int cell = (30 + off) * 40 + 20, away = off < 0 ? -off : off;
        float rise = min_float(max_float((float)away - 4, 0) / 1.5F, (float)away * 0.3F);

        CHECK(fabsf(scene.map.heights[cell] - 20 - (off < 0 ? -rise : rise)) < 1e-3F);
        CHECK(scene.road[cell] == (away <= 2 ? ROAD_BED : away <= 4 ? ROAD_VERGE : ROAD_NONE));
    }
    scene_free(&scene);
}

static bool is_blocked(const struct scene *scene, int west, int north, int side)
{
    float low = INFINITY, high = -INFINITY;

    for (int z = north; z <= min_int(north + side, scene->map.depth - 1); z++) {
        for (int x = west; x <= min_int(west + side, scene->map.width - 1); x++) {
            int cell = z * scene->map.width + x;

            if (isnan(scene->map.heights[cell]) ||
                (scene->water[cell] && x < west + side && z < north + side))
                return true;
            low = min_float(low, scene->map.heights[cell]);
            high = max_float(high, scene->map.heights[cell]);
        }
    }
    return low < 0.25F || high - low > 0.55F;
}

static void a_tile_is_blocked_if_it_is_wet_low_uneven_or_missing(void)
{
    struct scene scene = hilly_scene(401, 343, 1);

    scene.water[200 * 401 + 251] = WATER_RIVER;
    for (int side = 1; side <= 4; side++) {
        buildable_mark(&scene, &(struct tile_rules){(float)side, 0.55F, 0.25F});
        for (int z = 0; z < 343; z++)
            for (int x = 0; x < 401; x++)
                CHECK(scene.blocked[z * 401 + x] ==
                      is_blocked(&scene, x - x % side, z - z % side, side));
    }
    scene_free(&scene);
}

static void flood_ring(struct scene *scene, struct point centre, float inner, float outer)
{
    for (int cell = 0; cell < (int)heightmap_cells(&scene->map); cell++) {
        float distance = distance_between(
            scene_cell_centre(scene, cell % scene->map.width, cell / scene->map.width), centre);

        if (distance >= inner && distance < outer)
            scene->water[cell] = WATER_LAKE;
    }
    buildable_mark(scene, &usual_tiles);
}

static void the_depot_stays_on_a_good_spot_and_leaves_a_lake_or_its_island(void)
{
    struct scene scene = plain_scene(450, 450, 2);
    struct point middle = {450, 450}, ashore = {451, 803}, wet = {450, 680};

    flood_ring(&scene, middle, 200, 250);
    CHECK(distance_between(depot_choose(&scene, &depot_rules, &guarantee, ashore), ashore) == 0);
    for (int i = 0; i < 2; i++) {
        struct point spot = depot_choose(&scene, &depot_rules, &guarantee, i ? wet : middle);
        CHECK(distance_between(spot, middle) > 250 + 23 && distance_between(spot, middle) < 310);
    }
    scene_free(&scene);
}

static void the_depot_moves_to_be_in_reach_of_water_and_of_room_for_nodes(void)
{
    struct scene scene = plain_scene(700, 200, 2);
    struct point pond = {60, 60}, wanted = {1200, 300};

    flood_ring(&scene, pond, 0, 10);
    float distance = distance_between(depot_choose(&scene, &depot_rules, &guarantee, wanted), pond);
    CHECK(distance > 330 && distance < 400);
    for (int cell = 0; cell < 700 * 200; cell++)
        scene.blocked[cell] = cell % 700 > 60 && cell % 9 == 0;
    CHECK(depot_choose(&scene, &depot_rules, &guarantee, wanted).x < 300);
    scene_free(&scene);
}

static void the_depots_ground_is_level_grass_with_the_drop_point_just_south(void)
{
    struct scene scene = hilly_scene(500, 260, 1), before = hilly_scene(500, 260, 1);

    scene.depot = (struct point){400, 120};
    depot_level(&scene, &depot_rules, 0.25F);
    float level = scene_height(&scene, scene.depot);
    CHECK(fabsf(level - scene_height(&before, scene.depot)) < 1);
    for (int cell = 0; cell < 500 * 260; cell++) {
        float distance =
            distance_between(scene_cell_centre(&scene, cell % 500, cell / 500), scene.depot);

        if (distance <= 18)
            CHECK(scene.map.heights[cell] == level && scene.biome[cell] == BIOME_GRASSLAND);
        if (distance >= 28)
            CHECK(scene.map.heights[cell] == before.map.heights[cell]);
    }
    buildable_mark(&scene, &usual_tiles);
    CHECK(distance_between(depot_find_drop(&scene, &depot_rules, &usual_tiles),
                           (struct point){401, 127}) == 0);
    scene.blocked[126 * 500 + 400] = 1;
    CHECK(depot_find_drop(&scene, &depot_rules, &usual_tiles).z == 129);
    scene_free(&before);
    scene_free(&scene);
}

static void rounding_raises_dry_ground_and_lowers_wet_by_under_a_step(void)
{
    struct scene scene = hilly_scene(200, 200, 1), before = hilly_scene(200, 200, 1);

    rounding_apply(&scene, 8);
    for (int cell = 0; cell < 200 * 200; cell++) {
        float steps = before.map.heights[cell] * 256;
        CHECK(scene.map.heights[cell] * 256 == (scene.water[cell] ? floorf(steps) : ceilf(steps)));
    }
    scene_free(&before);
    scene_free(&scene);
}

int main(void)
{
    RUN(roads_join_places_that_are_apart_by_smooth_dry_curves);
    RUN_AT_EACH_WIDTH(a_road_across_a_slope_has_a_level_bed_and_banks_of_one_in_one_and_a_half);
    RUN(a_tile_is_blocked_if_it_is_wet_low_uneven_or_missing);
    RUN(the_depot_stays_on_a_good_spot_and_leaves_a_lake_or_its_island);
    RUN(the_depot_moves_to_be_in_reach_of_water_and_of_room_for_nodes);
    RUN(the_depots_ground_is_level_grass_with_the_drop_point_just_south);
    RUN(rounding_raises_dry_ground_and_lowers_wet_by_under_a_step);
    return check_finish();
}
