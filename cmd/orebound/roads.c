#include <limits.h>

#include "core/number.h"
#include "core/stream.h"
#include "orebound/road_stage.h"
#include "orebound/stage.h"
#include "terrain/generator.h"
#include "terrain/ground.h"

static struct road_rules asked = ROAD_DEFAULTS;
static struct place place = {-1, -1};
static int steady = -1;

static const struct option_rule options[] = {
    ROAD_OPTIONS(asked),
    OPTION_PLACES("place", &place, 0, 1e9, "metres; a place that the roads must reach; repeatable"),
    OPTION_CHOICE("steady", &steady, "no|yes",
                  "keep the places when the ground changes a little; yes in generator 2"),
    OPTION_END,
};

static const struct program program = {
    .name = "roads",
    .summary = "Pick points of interest, and join them by the cheapest roads.",
    .example = "orebound-world --seed 42 --until shores | roads --places 9 | to-tsv places",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "biome water filled road-lines",
    .changes = "height",
    .makes = "road places roads bridges",
};

static int read_chosen(const struct scene *scene, int most, struct point *chosen)
{
    struct point extent = scene_extent(scene);
    int count = 0;

    for (const char *text; (text = options_value("place", count)); count++) {
        if (count == most)
            fail_usage("there may be at most %d places and drawn roads", PATHS_MAX_SITES);
        parse_place(text, 0, INT_MAX, &place);
        chosen[count] = (struct point){(float)place.x, (float)place.z};
        if (chosen[count].x >= extent.x || chosen[count].z >= extent.z)
            fail_usage("--place %s is off the map, which is %g x %g m", text, extent.x, extent.z);
        if (!heightmap_is_land(&scene->map, scene_cell(scene, chosen[count])))
            fail("--place %s is in the sea or a missing cell; choose a place on land", text);
    }
    return count;
}

static void build_roads(struct world *world)
{
    struct scene scene = stage_scene(world);
    struct road_rules rules = asked;
    struct point chosen[PATHS_MAX_SITES];

    rules.grade = generator_knob(world, asked.grade, 15);
    rules.is_steady = generator_switch(world, steady);
    rules.drawn = drawn_lines(world, "road-lines", &scene.map);
    rules.chosen_count = read_chosen(&scene, PATHS_MAX_SITES - rules.drawn.count, chosen);
    rules.chosen = chosen;

    struct road_network network = roads_route(&scene, &rules, ground_random(world, "roads"));
    tile_add_table(world->map, "places", &place_layout, network.places, network.place_count);
    road_stage_build(world, &scene, &rules, NULL, &network);
    if (rules.grade > 0 || world_find(world, ROAD_GRADE_SETTING))
        stage_record(world, ROAD_PREFIX, STAGE_KNOBS(ROAD_BUILDING_OPTIONS(rules)));
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), build_roads);
}
