/* Holds the roads to their grade. Stations that follow one another are tied together, and so are
 * any whose beds overlap, as at a junction or a hairpin. The lowest and the highest surface that
 * the ties allow are found as shortest paths, and a road takes their mean, so that it is cut into a
 * rise as much as it is banked up before it. */
#include "orebound/sites/roads.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/drainage/level_heap.h"
#include "terrain/water.h"

#define GRADE_SHARE 0.84F /* of the limit, which leaves room for the steps between cells */
#define HEADROOM_M 0.6F   /* of a deck, or a road by the shore, above the water */
#define MAX_BOW_M 0.4F    /* of a road from the straight deck that carries it */

enum { MAX_DECK_STATIONS = 64 };

struct ties {
    const struct road_network *network;
    float grade, reach;
    struct size squares; /* of side `side`, which cover the map */
    float side;
    int *last_in, *before; /* each square's stations as a chain, numbered from 1 */
};

static struct place square_of(const struct ties *ties, struct point at)
{
    return (struct place){(int)clamp_float(at.x / ties->side, 0, (float)ties->squares.width - 1),
                          (int)clamp_float(at.z / ties->side, 0, (float)ties->squares.depth - 1)};
}

static struct ties ties_of(const struct scene *scene, const struct road_rules *rules,
                           const struct road_network *network)
{
    struct ties ties = {network, GRADE_SHARE * rules->grade / 100,
                        .reach = rules->bed_width + 2 * rules->verge_width};
    struct point extent = scene_extent(scene);

    ties.side = max_float(ties.reach, 2 * max_float(scene->map.cell_x, scene->map.cell_z));
    ties.squares = (struct size){(int)(extent.x / ties.side) + 1, (int)(extent.z / ties.side) + 1};
    ties.last_in = mem_alloc((size_t)ties.squares.width * ties.squares.depth, sizeof(int));
    ties.before = mem_alloc(network->station_count + 1, sizeof(int));
    for (int i = 0; i < network->station_count; i++) {
        struct place square = square_of(&ties, network->stations[i].at);
        int *last = &ties.last_in[square.z * ties.squares.width + square.x];

        ties.before[i + 1] = *last;
        *last = i + 1;
    }
    return ties;
}

/* The most that two stations may differ in height. */
static float leeway(const struct ties *ties, int from, int to)
{
    const struct road_station *a = &ties->network->stations[from],
                              *b = &ties->network->stations[to];
    bool follows = a->road == b->road && (from == to + 1 || to == from + 1);
    float distance = sqrtf(point_distance_squared(a->at, b->at));

    if (follows && (a->is_over_water || b->is_over_water))
        return 0;
    return follows || distance <= ties->reach ? ties->grade * distance : INFINITY;
}

static void pull(const struct ties *ties, int from, int to, float *heights,
                 struct level_heap *waiting)
{
    if (to < 0 || to >= ties->network->station_count)
        return;
    float highest = heights[from] + leeway(ties, from, to);
    if (highest < heights[to]) {
        heights[to] = highest;
        level_heap_push(waiting, highest, to);
    }
}

/* Lowers each height as far as the ties to all the others demand. */
static void pull_down(const struct ties *ties, float *heights)
{
    struct level_heap waiting = {0};

    for (int i = 0; i < ties->network->station_count; i++)
        level_heap_push(&waiting, heights[i], i);
    while (waiting.count) {
        struct level_entry lowest = level_heap_pop(&waiting);
        int from = lowest.number;
        if (lowest.level > heights[from])
            continue;
        struct place square = square_of(ties, ties->network->stations[from].at);
        struct area near =
            area_overlap((struct area){square.x - 1, square.z - 1, 3, 3},
                         (struct area){0, 0, ties->squares.width, ties->squares.depth});

        pull(ties, from, from - 1, heights, &waiting);
        pull(ties, from, from + 1, heights, &waiting);
        for (int z = near.z; z < near.z + near.depth; z++)
            for (int x = near.x; x < near.x + near.width; x++)
                for (int to = ties->last_in[z * ties->squares.width + x]; to; to = ties->before[to])
                    pull(ties, from, to - 1, heights, &waiting);
    }
    level_heap_free(&waiting);
}

static void pull_up(const struct ties *ties, float *heights)
{
    for (int i = 0; i < ties->network->station_count; i++)
        heights[i] = -heights[i];
    pull_down(ties, heights);
    for (int i = 0; i < ties->network->station_count; i++)
        heights[i] = -heights[i];
}

/* Heights for each station. The first two are pulled down, and the others up. */
enum { CUT, CEILINGS, BANKED, FLOORS, SURFACES };

struct pulling {
    const struct ties *ties;
    float *surfaces[SURFACES];
};

static void pull_surface(void *context, int surface, int worker)
{
    const struct pulling *job = context;

    (void)worker;
    (surface < BANKED ? pull_down : pull_up)(job->ties, job->surfaces[surface]);
}

/* The highest water within `reach`, or -INFINITY. */
static float water_near(const struct scene *scene, const float *levels, struct point at,
                        float reach)
{
    struct area area = scene_around(scene, at, reach);
    float highest = -INFINITY;

    for (int z = area.z; z < area.z + area.depth; z++) {
        for (int cell = z * scene->map.width + area.x, i = 0; i < area.width; i++, cell++) {
            if (scene->water[cell] == WATER_DRY)
                continue;
            float bed = max_float(scene->map.heights[cell], scene->map.sea_level);
            highest = max_float(levels ? levels[cell] : bed, max_float(bed, highest));
        }
    }
    return highest;
}

void roads_limit_grade(const struct scene *scene, const struct road_rules *rules,
                       const float *levels, const struct road_yard *yard,
                       const struct road_network *network)
{
    struct ties ties = ties_of(scene, rules, network);
    int count = network->station_count;
    float *cut = mem_alloc(SURFACES * (size_t)count, sizeof *cut);
    float *banked = cut + count, *floors = banked + count, *ceilings = floors + count;
    float shore = ties.reach / 2 + max_float(scene->map.cell_x, scene->map.cell_z);

    for (int i = 0; i < count; i++) {
        struct road_station *station = &network->stations[i];
        bool is_in_yard =
            yard && point_distance_squared(station->at, yard->centre) < yard->radius * yard->radius;

        station->is_over_water =
            isfinite(water_near(scene, levels, station->at, rules->bed_width / 2));
        cut[i] = banked[i] = station->y;
        floors[i] = max_float(water_near(scene, levels, station->at, shore) + HEADROOM_M,
                              is_in_yard ? yard->y : -INFINITY);
        ceilings[i] = is_in_yard ? yard->y : INFINITY;
    }
    parallel_for(
        SURFACES, pull_surface,
        &(struct pulling){
            &ties, {[CUT] = cut, [CEILINGS] = ceilings, [BANKED] = banked, [FLOORS] = floors}});
    for (int i = 0; i < count; i++)
        network->stations[i].y =
            max_float(min_float((cut[i] + banked[i]) / 2, ceilings[i]), floors[i]);
    mem_free(cut);
    mem_free(ties.before);
    mem_free(ties.last_in);
}

static bool is_straight(const struct road_station *first, const struct road_station *last)
{
    struct point along = {last->at.x - first->at.x, last->at.z - first->at.z};
    float length = sqrtf(point_distance_squared(first->at, last->at));

    for (const struct road_station *at = first + 1; at < last; at++)
        if (fabsf((at->at.x - first->at.x) * along.z - (at->at.z - first->at.z) * along.x) >
            MAX_BOW_M * length)
            return false;
    return last - first <= MAX_DECK_STATIONS;
}

struct bridge *roads_list_bridges(const struct road_rules *rules,
                                  const struct road_network *network, int *count)
{
    struct bridge *bridges = mem_alloc(network->station_count, sizeof *bridges);

    *count = 0;
    for (int from = 0, to; from < network->station_count; from = max_int(to, from + 1)) {
        const struct road_station *first = &network->stations[from];

        for (to = from; to + 1 < network->station_count; to++)
            if (!road_is_deck(&network->stations[to]) ||
                !is_straight(first, &network->stations[to + 1]))
                break;
        struct point end = network->stations[to].at;
        if (point_distance_squared(first->at, end) > 0)
            bridges[(*count)++] =
                (struct bridge){first->at.x, first->at.z, end.x, end.z, first->y, rules->bed_width};
    }
    return bridges;
}
