#include "orebound/sites/roads.h"
#include "core/memory.h"
#include "core/stream.h"
#include "orebound/stage.h"
#include "terrain/ground.h"

static struct road_rules rules = ROAD_DEFAULTS;

static const struct option_rule options[] = {ROAD_OPTIONS(rules), OPTION_END};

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
