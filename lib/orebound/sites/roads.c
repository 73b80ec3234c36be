/* Turns the cheapest paths from block to block into smooth roads. */
#include "orebound/sites/roads.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "orebound/sites/road_costs.h"
#include "terrain/water.h"

#define MIN_HEIGHT_M 0.3F /* of a road's bed, above the sea */

enum {
    STATIONS_A_BLOCK = 2,
    MAX_PASSES = 1000,
    BESIDE_BLOCKS = 4, /* a new road runs on an old one for as long as it would be this near it */
};

enum paving {
    UNPAVED,
    BESIDE_ROAD,
    ON_ROAD,
};

struct routing {
    const struct scene *scene;
    const struct road_rules *rules;
    struct blocks blocks;
    uint8_t *paving; /* of each block */
    float spacing;
    int passes;
    struct road_network network;
};

static void add_station(struct road_network *network, struct point at, float y)
{
    network->stations =
        mem_grow(network->stations, network->station_count + 1, sizeof *network->stations);
    network->stations[network->station_count++] = (struct road_station){at, y, network->road_count};
}

static struct point mix_points(struct point from, struct point to, float share)
{
    return (struct point){mix_float(from.x, to.x, share), mix_float(from.z, to.z, share)};
}

/* Where a new road starts or ends: at the block's centre, or at the nearest point of an old one. */
static struct road_station terminus(const struct routing *routing, int block, bool joins)
{
    const struct road_network *network = &routing->network;
    struct point centre = blocks_centre(&routing->blocks, routing->scene, block);
    struct road_station nearest = {centre, scene_height(routing->scene, centre), 0};
    float least = INFINITY;

    for (int i = 0; joins && i < network->station_count; i++) {
        float distance = point_distance_squared(network->stations[i].at, centre);
        if (distance < least) {
            least = distance;
            nearest = network->stations[i];
        }
    }
    return nearest;
}

static bool is_obstacle(const struct scene *scene, struct point point, bool minds_cliffs)
{
    int cell = scene_cell(scene, point);

    return scene->water[cell] == WATER_SEA || scene->water[cell] == WATER_LAKE ||
           (minds_cliffs && scene->biome[cell] == BIOME_CLIFF) || isnan(scene->map.heights[cell]);
}

/* Pulls each station towards its neighbours, but never onto an obstacle. The last passes may clip a
 * cliff, to round off the kinks that those leave. */
static void smooth_course(const struct routing *routing, struct road_station *stations, int count)
{
    for (int pass = 0; pass < routing->passes; pass++) {
        struct point before = stations[0].at;
        bool minds_cliffs = pass < routing->passes - routing->passes / 4;

        for (int i = 1; i < count - 1; i++) {
            struct point here = stations[i].at;
            struct point pulled =
                mix_points(here, mix_points(before, stations[i + 1].at, 0.5F), 0.5F);

            if (!is_obstacle(routing->scene, pulled, minds_cliffs) ||
                is_obstacle(routing->scene, here, minds_cliffs))
                stations[i].at = pulled;
            before = here;
        }
    }
}

/* Evens out the ground's rise and fall, but comes down to each river, to ford it and not dam it. */
static void smooth_profile(const struct routing *routing, struct road_station *stations, int count)
{
    const struct scene *scene = routing->scene;
    float *highest = mem_alloc_unset(count, sizeof *highest);
    float lowest = scene->map.sea_level + MIN_HEIGHT_M;

    for (int i = 1; i < count - 1; i++) {
        float ground = scene_height(scene, stations[i].at);
        int holds = routing->blocks.holds[blocks_at(&routing->blocks, scene, stations[i].at)];

        stations[i].y = max_float(isnan(ground) ? stations[i - 1].y : ground, lowest);
        highest[i] = holds & HOLDS_RIVER ? stations[i].y : INFINITY;
    }
    for (int pass = 0; pass < routing->passes; pass++) {
        float before = stations[0].y;

        for (int i = 1; i < count - 1; i++) {
            float here = stations[i].y;
            stations[i].y = min_float((before + 2 * here + stations[i + 1].y) / 4, highest[i]);
            before = here;
        }
    }
    mem_free(highest);
}

static void pave(struct routing *routing, int block)
{
    const struct blocks *blocks = &routing->blocks;
    struct area around = {block % blocks->width - BESIDE_BLOCKS,
                          block / blocks->width - BESIDE_BLOCKS, 2 * BESIDE_BLOCKS + 1,
                          2 * BESIDE_BLOCKS + 1};

    around = area_overlap(around, (struct area){0, 0, blocks->width, blocks->depth});
    for (int z = around.z; z < around.z + around.depth; z++)
        for (int x = around.x; x < around.x + around.width; x++)
            if (routing->paving[z * blocks->width + x] == UNPAVED)
                routing->paving[z * blocks->width + x] = BESIDE_ROAD;
    routing->paving[block] = ON_ROAD;
}

static void add_road(struct routing *routing, const int *blocks, int count,
                     struct road_station start, struct road_station finish)
{
    struct road_network *network = &routing->network;

    struct point from = start.at;
    int first = network->station_count;

    add_station(network, start.at, start.y);
    for (int i = 1; i < count; i++) {
        struct point to =
            i < count - 1 ? blocks_centre(&routing->blocks, routing->scene, blocks[i]) : finish.at;
        int steps =
            (int)max_float(sqrtf(point_distance_squared(from, to)) / routing->spacing + 0.5F, 1);

        for (int step = 1; step < steps; step++)
            add_station(network, mix_points(from, to, (float)step / (float)steps), finish.y);
        add_station(network, to, finish.y);
        from = to;
    }
    smooth_course(routing, network->stations + first, network->station_count - first);
    smooth_profile(routing, network->stations + first, network->station_count - first);
    for (int i = 0; i < count; i++)
        pave(routing, blocks[i]);
    network->road_count++;
}

/* Paths from one place set out together, so only the part of each that is new is built. */
static void build_path(struct routing *routing, struct path path)
{
    int first = 0, last = path.length - 1;
    bool leaves = routing->paving[path.cells[first]] == ON_ROAD,
         joins = routing->paving[path.cells[last]] == ON_ROAD;

    while (leaves && first + 1 < last && routing->paving[path.cells[first + 1]])
        first++;
    while (joins && last - 1 > first && routing->paving[path.cells[last - 1]])
        last--;
    add_road(routing, path.cells + first, last - first + 1,
             terminus(routing, path.cells[first], leaves),
             terminus(routing, path.cells[last], joins));
}

struct road_network roads_route(const struct scene *scene, const struct road_rules *rules,
                                struct random random)
{
    struct routing routing = {
        .scene = scene, .rules = rules, .blocks = blocks_of(scene, rules->grid)};
    const struct blocks *blocks = &routing.blocks;
    struct road_network *network = &routing.network;
    float *water_distances = blocks_distances(blocks, HOLDS_WATER);
    uint16_t *costs = road_costs(scene, blocks, water_distances, rules);
    struct cost_grid grid = {costs, blocks->width, blocks->depth, blocks->side_x, blocks->side_z};
    int places[PATHS_MAX_SITES];
    struct path paths[PATHS_MAX_SITES];

    network->place_count = road_pick_places(scene, blocks, water_distances, rules, random, places);
    mem_free(water_distances);
    for (int i = 0; i < network->place_count; i++)
        network->places[i] = blocks_centre(blocks, scene, places[i]);

    /* Each pass adds half a spacing squared to the variance of the smoothing. */
    routing.spacing = max_float(blocks->side_x, blocks->side_z) / STATIONS_A_BLOCK;
    float spread = rules->curve / routing.spacing;
    routing.passes = (int)min_float(ceilf(2 * spread * spread), MAX_PASSES);
    routing.paving = mem_alloc(blocks_count(blocks), sizeof *routing.paving);

    int path_count = paths_join(&grid, places, network->place_count, paths);
    for (int i = 0; i < path_count; i++) {
        build_path(&routing, paths[i]);
        mem_free(paths[i].cells);
    }
    mem_free(routing.paving);
    mem_free(costs);
    mem_free(routing.blocks.holds);
    return routing.network;
}
