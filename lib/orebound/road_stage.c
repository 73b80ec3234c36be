#include "orebound/road_stage.h"

#include "core/memory.h"
#include "orebound/stage.h"

/* Before the rivers are dug, the filled ground is the best guess at the water's surface. */
static const float *water_levels(const struct world *world)
{
    const char *name = tile_find_layer(world->map, "water-level") ? "water-level" : "filled";
    const struct layer *height = tile_find_layer(world->map, "height");

    if (!tile_find_layer(world->map, name))
        return NULL;
    return tile_layer_like(world->map, name, TYPE_F32, height, NULL)->samples;
}

static void add_tables(struct world *world, const struct road_rules *rules,
                       const struct road_network *network)
{
    struct road_point *points = mem_alloc(network->station_count, sizeof *points);

    for (int i = 0; i < network->station_count; i++) {
        const struct road_station *station = &network->stations[i];
        points[i] =
            (struct road_point){station->at.x, station->at.z, (uint16_t)station->road, station->y};
    }
    tile_add_table(world->map, "roads", rules->grade > 0 ? &graded_road_layout : &road_layout,
                   points, network->station_count);
    mem_free(points);
    if (rules->grade > 0) {
        int count;
        struct bridge *bridges = roads_list_bridges(rules, network, &count);

        tile_add_table(world->map, "bridges", &bridge_layout, bridges, count);
        mem_free(bridges);
    }
}

void road_stage_build(struct world *world, struct scene *scene, const struct road_rules *rules,
                      const struct road_yard *yard, struct road_network *network)
{
    scene->road = stage_add_layer(world, "road", road_classes);
    if (rules->grade > 0)
        roads_limit_grade(scene, rules, water_levels(world), yard, network);
    roads_grade(scene, rules, network);
    add_tables(world, rules, network);
    mem_free(network->stations);
}

float road_stage_grade(const struct world *world)
{
    if (!world_find(world, ROAD_GRADE_SETTING) || !tile_find_table(world->map, "roads"))
        return 0;
    return (float)world_real(world, ROAD_GRADE_SETTING, 0, 100, NULL);
}

static struct road_network read_network(const struct world *world)
{
    const struct table *table = tile_table(world->map, "roads", "roads");
    struct road_point *points = table_unpack(table, &graded_road_layout);
    struct road_network network = {.station_count = (int)table->row_count};

    network.stations = mem_grow(NULL, table->row_count + 1, sizeof *network.stations);
    for (int i = 0; i < network.station_count; i++) {
        network.stations[i] = (struct road_station){
            .at = {points[i].x, points[i].z}, .y = points[i].y, .road = points[i].road};
        network.road_count = max_int(network.road_count, points[i].road + 1);
    }
    mem_free(points);
    return network;
}

void road_stage_reach(struct world *world, struct scene *scene, struct road_yard yard)
{
    struct road_rules rules = ROAD_DEFAULTS;

    if (road_stage_grade(world) == 0)
        return;
    stage_recall(world, ROAD_PREFIX, STAGE_KNOBS(ROAD_BUILDING_OPTIONS(rules)), "roads");
    struct road_network network = read_network(world);
    roads_add_spur(scene, &rules, yard, &network);
    road_stage_build(world, scene, &rules, &yard, &network);
}
