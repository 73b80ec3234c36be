/* Turns the cheapest paths from block to block into smooth roads. */
#include "orebound/sites/roads.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "orebound/sites/road_costs.h"
#include "terrain/water.h"

#define MIN_HEIGHT_M 0.3F /* of a road's bed, above the sea */

/* Of a route whose grade is limited. Smoothing shortens it, so it aims well under the limit. */
#define ROUTE_GRADE_SHARE 0.7F
#define CLIMB_COST 500.0F
#define HAIRPIN_COST 900.0F
#define DOORSTEP_M 5.0F /* between a building and the end of its road */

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
    uint16_t *costs; /* likewise */
    float *water_distances;
    float spacing;
    int passes;
    struct road_network network;
};

static void add_station(struct road_network *network, struct point at, float y)
{
    network->stations =
        mem_grow(network->stations, network->station_count + 1, sizeof *network->stations);
    network->stations[network->station_count++] =
        (struct road_station){.at = at, .y = y, .road = network->road_count};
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
    float least = INFINITY;

    for (int i = 0; i < routing->rules->chosen_count; i++)
        if (blocks_at(&routing->blocks, routing->scene, routing->rules->chosen[i]) == block)
            centre = routing->rules->chosen[i];
    struct road_station nearest = {.at = centre, .y = scene_height(routing->scene, centre)};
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

/* Carries the road in hand straight on. */
static void run_to(struct routing *routing, struct point to, float y)
{
    struct road_network *network = &routing->network;
    struct point from = network->stations[network->station_count - 1].at;
    int steps =
        (int)max_float(sqrtf(point_distance_squared(from, to)) / routing->spacing + 0.5F, 1);

    for (int step = 1; step < steps; step++)
        add_station(network, mix_points(from, to, (float)step / (float)steps), y);
    add_station(network, to, y);
}

static void end_road(struct routing *routing, int first)
{
    struct road_network *network = &routing->network;

    smooth_course(routing, network->stations + first, network->station_count - first);
    smooth_profile(routing, network->stations + first, network->station_count - first);
    network->road_count++;
}

static void add_road(struct routing *routing, const int *blocks, int count,
                     struct road_station start, struct road_station finish)
{
    int first = routing->network.station_count;

    add_station(&routing->network, start.at, start.y);
    for (int i = 1; i < count - 1; i++)
        run_to(routing, blocks_centre(&routing->blocks, routing->scene, blocks[i]), finish.y);
    run_to(routing, finish.at, finish.y);
    end_road(routing, first);
    for (int i = 0; i < count; i++)
        pave(routing, blocks[i]);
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

static float dry_height(const struct scene *scene, struct point point)
{
    return max_float(scene_height(scene, point), scene_datum(scene) + MIN_HEIGHT_M);
}

static void add_drawn_road(struct routing *routing, struct drawn_line line)
{
    struct point start = {line.points[0].x, line.points[0].z};
    struct point end = {line.points[line.count - 1].x, line.points[line.count - 1].z};
    int first = routing->network.station_count;
    float y = dry_height(routing->scene, end);

    add_station(&routing->network, start, dry_height(routing->scene, start));
    for (int i = 1; i < line.count; i++)
        run_to(routing, (struct point){line.points[i].x, line.points[i].z}, y);
    end_road(routing, first);
}

/* Draws new routes onto the roads that there are already. */
static void pave_network(struct routing *routing)
{
    for (int i = 0; i < routing->network.station_count; i++) {
        int block = blocks_at(&routing->blocks, routing->scene, routing->network.stations[i].at);

        pave(routing, block);
        routing->costs[block] = PATHS_MIN_COST;
    }
}

static int find_paths(const struct routing *routing, const int *sites, int count,
                      struct path *paths)
{
    const struct scene *scene = routing->scene;
    const struct blocks *blocks = &routing->blocks;
    float *heights = NULL;

    if (routing->rules->grade > 0) {
        heights = blocks_heights(blocks, scene);
        for (int block = 0, end = blocks_count(blocks); block < end; block++)
            heights[block] = max_float(heights[block], scene->map.sea_level);
    }
    struct cost_grid grid = {
        routing->costs,
        blocks->width,
        blocks->depth,
        blocks->side_x,
        blocks->side_z,
        heights,
        .grade = ROUTE_GRADE_SHARE * routing->rules->grade / 100,
        .climb_cost = CLIMB_COST,
        .hairpin_cost = HAIRPIN_COST,
    };
    int path_count = paths_join(&grid, sites, count, paths);
    mem_free(heights);
    return path_count;
}

static struct routing start_routing(const struct scene *scene, const struct road_rules *rules)
{
    struct routing routing = {
        .scene = scene, .rules = rules, .blocks = blocks_of(scene, rules->grid)};
    const struct blocks *blocks = &routing.blocks;

    routing.water_distances = blocks_distances(blocks, HOLDS_WATER);
    routing.costs = road_costs(scene, blocks, routing.water_distances, rules);
    routing.paving = mem_alloc(blocks_count(blocks), sizeof *routing.paving);

    /* Each pass adds half a spacing squared to the variance of the smoothing. */
    routing.spacing = max_float(blocks->side_x, blocks->side_z) / STATIONS_A_BLOCK;
    float spread = rules->curve / routing.spacing;
    routing.passes = (int)min_float(ceilf(2 * spread * spread), MAX_PASSES);
    return routing;
}

static struct road_network finish_routing(struct routing *routing)
{
    mem_free(routing->paving);
    mem_free(routing->costs);
    mem_free(routing->water_distances);
    mem_free(routing->blocks.holds);
    return routing->network;
}

/* The blocks of the places and of the drawn roads' starts, each once. Returns how many. */
static int list_sites(const struct routing *routing, int *sites)
{
    const struct road_network *network = &routing->network;
    const struct drawing *drawn = &routing->rules->drawn;
    int count = 0;

    for (int i = 0; i < network->place_count + drawn->count; i++) {
        const struct drawn_point *start =
            i < network->place_count ? NULL : drawn->lines[i - network->place_count].points;
        int known = 0;

        sites[count] = blocks_at(&routing->blocks, routing->scene,
                                 start ? (struct point){start->x, start->z} : network->places[i]);
        while (sites[known] != sites[count])
            known++;
        count += known == count;
    }
    return count;
}

struct road_network roads_route(const struct scene *scene, const struct road_rules *rules,
                                struct random random)
{
    struct routing routing = start_routing(scene, rules);
    struct road_network *network = &routing.network;
    int sites[PATHS_MAX_SITES];
    struct path paths[PATHS_MAX_SITES];

    network->place_count = road_pick_places(scene, &routing.blocks, routing.water_distances, rules,
                                            random, network->places);
    for (int i = 0; i < rules->drawn.count; i++)
        add_drawn_road(&routing, rules->drawn.lines[i]);
    pave_network(&routing);

    int path_count = find_paths(&routing, sites, list_sites(&routing, sites), paths);
    for (int i = 0; i < path_count; i++) {
        build_path(&routing, paths[i]);
        mem_free(paths[i].cells);
    }
    return finish_routing(&routing);
}

/* A search from the building itself finds the best side for the door. */
static void build_spur(struct routing *routing, struct road_yard yard, struct path path)
{
    float doorstep = yard.building / 2 + DOORSTEP_M;
    struct road_station door = {.y = yard.y};
    int first = -1, last = 0;

    while (routing->paving[path.cells[last]] != ON_ROAD)
        last++;
    do
        door.at = blocks_centre(&routing->blocks, routing->scene, path.cells[++first]);
    while (first < last && point_distance_squared(door.at, yard.centre) < doorstep * doorstep);
    if (first < last)
        add_road(routing, path.cells + first, last - first + 1, door,
                 terminus(routing, path.cells[last], true));
}

void roads_add_spur(const struct scene *scene, const struct road_rules *rules,
                    struct road_yard yard, struct road_network *network)
{
    struct routing routing = start_routing(scene, rules);
    int sites[2] = {blocks_at(&routing.blocks, scene, yard.centre)};
    struct path path;

    routing.network = *network;
    pave_network(&routing);
    sites[1] = blocks_at(&routing.blocks, scene, terminus(&routing, sites[0], true).at);
    if (sites[0] != sites[1] && find_paths(&routing, sites, 2, &path)) {
        build_spur(&routing, yard, path);
        mem_free(path.cells);
    }
    *network = finish_routing(&routing);
}
