#include "orebound/sites/roads.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

static struct road_rules rules = ROAD_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_INT("places", &rules.places, 0, PATHS_MAX_SITES, "points of interest to join"),
    OPTION_FLOAT("place-spacing", &rules.place_spacing, 0, 1e7, "least metres between them"),
    OPTION_FLOAT("place-slope", &rules.place_slope, 0, 89, "their steepest ground, in degrees"),
    OPTION_FLOAT("place-lowest", &rules.place_lowest, 0, 1,
                 "they lie in this lowest share of the land"),
    OPTION_FLOAT("grid", &rules.grid, 1, 1000, "metres between the points of the search"),
    OPTION_FLOAT("slope-cost", &rules.slope_cost, 0, 1000, "added for a slope of 1 in 1"),
    OPTION_FLOAT("forest-cost", &rules.forest_cost, 0, 5000, "added under a canopy"),
    OPTION_FLOAT("swamp-cost", &rules.swamp_cost, 0, 5000, "added in wetland"),
    OPTION_FLOAT("wall-cost", &rules.wall_cost, 0, 5000, "added for water or cliff"),
    OPTION_FLOAT("waterside-cost", &rules.waterside_cost, 0, 5000, "added at the water's edge"),
    OPTION_FLOAT("swell-cost", &rules.swell_cost, 0, 5000,
                 "added in patches, to bend roads on a plain"),
    OPTION_FLOAT("curve", &rules.curve, 0, 100, "metres over which a road is smoothed"),
    OPTION_FLOAT("bed-width", &rules.bed_width, 0.1, 50, "metres"),
    OPTION_FLOAT("verge-width", &rules.verge_width, 0, 20, "metres on each side"),
    OPTION_FLOAT("bank-run", &rules.bank_run, 0.1, 10, "banks rise 1 in this"),
    OPTION_END,
};

static const struct program program = {
    .name = "roads",
    .summary = "Pick points of interest, and join them by the cheapest roads.",
    .example = "orebound-world --seed 42 --until shores | roads --places 9 | to-tsv places",
    .role = ROLE_FILTER,
    .options = options,
    .reads = "biome water",
    .changes = "height",
    .makes = "road places roads",
};

static void build_roads(struct world *world)
{
    struct scene scene = stage_scene(world);
    struct road_network network = roads_route(&scene, &rules, ground_random(world, "roads"));
    struct road_point *points = mem_alloc(network.station_count, sizeof *points);

    scene.road = stage_add_layer(world, "road", road_classes);
    roads_grade(&scene, &rules, &network);
    for (int i = 0; i < network.station_count; i++) {
        const struct road_station *station = &network.stations[i];
        points[i] = (struct road_point){station->at.x, station->at.z, (uint16_t)station->road};
    }
    tile_add_table(world->map, "places", &place_layout, network.places, network.place_count);
    tile_add_table(world->map, "roads", &road_layout, points, network.station_count);
    mem_free(points);
    mem_free(network.stations);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), build_roads);
}
