/* Fast marching, on eight neighbours. */
#include "terrain/uplift/climb.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_heap.h"

struct march {
    struct climb *climb;
    struct random random;
    struct level_heap front;
    int steps[DIRECTION_COUNT];
    float runs[DIRECTION_COUNT]; /* metres */
};

struct climb climb_new(int width, int depth, float cell_x, float cell_z)
{
    struct climb climb = {.width = width + 2, .depth = depth + 2, cell_x, cell_z};
    size_t cells = (size_t)climb.width * climb.depth;

    climb.slopes = mem_alloc(cells, sizeof *climb.slopes);
    climb.heights = mem_alloc_unset(cells, sizeof *climb.heights);
    climb.ways = mem_alloc_unset(cells, sizeof *climb.ways);
    climb.areas = mem_alloc(cells, sizeof *climb.areas);
    for (int x = -1; x <= width; x++)
        climb.slopes[climb_cell(&climb, x, -1)] = climb.slopes[climb_cell(&climb, x, depth)] = -1;
    for (int z = 0; z < depth; z++)
        climb.slopes[climb_cell(&climb, -1, z)] = climb.slopes[climb_cell(&climb, width, z)] = -1;
    return climb;
}

void climb_free(struct climb *climb)
{
    mem_free(climb->slopes);
    mem_free(climb->heights);
    mem_free(climb->ways);
    mem_free(climb->areas);
}

static inline int turned(int way, int eighths)
{
    return (way + eighths) & (DIRECTION_COUNT - 1);
}

/* The rim's heights are NaN, so nothing is ever offered to it, or climbs from it. */
static inline void offer(struct march *march, int cell, float height, int way_down)
{
    if (height < march->climb->heights[cell]) {
        march->climb->heights[cell] = height;
        march->climb->ways[cell] = (uint8_t)way_down;
        level_heap_push(&march->front, height, cell);
    }
}

/* A straight step may come slantwise, from between this cell and a lower one beside it. Chance then
 * shares the water between the two, so that a slope sends it down its true heading. */
static inline void step_straight(struct march *march, int cell, int way)
{
    const float *heights = march->climb->heights;
    int next = cell + march->steps[way], left = turned(way, -2), right = turned(way, 2);
    float slope = march->climb->slopes[next], run = march->runs[way], side = march->runs[left];
    float left_drop = max_float(heights[cell] - heights[cell + march->steps[left]], 0);
    float right_drop = max_float(heights[cell] - heights[cell + march->steps[right]], 0);
    float across = min_float(max_float(left_drop, right_drop) / side,
                             slope * side / march->runs[DIRECTION_SE]);
    float along = sqrtf(slope * slope - across * across);
    struct random chance = {march->random.state + (uint64_t)next * RANDOM_STEP};
    int veer = random_unit(&chance) * along * side < across * run;

    offer(march, next, heights[cell] + along * run,
          turned(direction_opposite(way), left_drop > right_drop ? veer : -veer));
}

static void spread_from(struct march *march, int cell)
{
    const struct climb *climb = march->climb;
    float height = climb->heights[cell];

    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + march->steps[way];
        if (!(climb->heights[next] > height))
            continue;
        if (way % 2)
            offer(march, next, height + climb->slopes[next] * march->runs[way],
                  direction_opposite(way));
        else
            step_straight(march, cell, way);
    }
}

/* The front is scattered over the whole map, so its next cell is seldom in the cache. */
static inline void fetch_round(const struct climb *climb, int cell)
{
    for (int row = cell - climb->width; row <= cell + climb->width; row += climb->width) {
        __builtin_prefetch(climb->heights + row);
        __builtin_prefetch(climb->slopes + row);
    }
}

void climb_solve(struct climb *climb, struct random random)
{
    struct march march = {.climb = climb, .random = random};
    int cells = climb->width * climb->depth, count = 0;
    int *order = mem_alloc_unset(cells, sizeof *order);

    for (int way = 0; way < DIRECTION_COUNT; way++) {
        float east = (float)direction_x(way) * climb->cell_x;
        float south = (float)direction_z(way) * climb->cell_z;
        march.steps[way] = direction_step(way, climb->width);
        march.runs[way] = sqrtf(east * east + south * south);
    }
    for (int cell = 0; cell < cells; cell++) {
        float slope = climb->slopes[cell];
        climb->heights[cell] = slope > 0 ? INFINITY : slope < 0 ? NAN : 0;
        climb->ways[cell] = DIRECTION_OUTLET;
        climb->areas[cell] = 1;
    }
    for (int cell = 0; cell < cells; cell++)
        if (climb->slopes[cell] == 0)
            spread_from(&march, cell);
    while (march.front.count) {
        struct level_entry lowest = level_heap_pop(&march.front);
        fetch_round(climb, march.front.entries[0].number);
        if (lowest.level == climb->heights[lowest.number]) {
            order[count++] = lowest.number;
            spread_from(&march, lowest.number);
        }
    }
    while (count-- > 0) {
        int cell = order[count];
        climb->areas[cell + march.steps[climb->ways[cell]]] += climb->areas[cell];
    }
    mem_free(march.front.entries);
    mem_free(order);
}

struct field climb_heights(const struct climb *climb)
{
    struct field heights = field_new(climb->width - 2, climb->depth - 2);

    for (int z = 0; z < heights.depth; z++)
        memcpy(field_row(heights, z), climb->heights + climb_cell(climb, 0, z),
               heights.width * sizeof *heights.values);
    return heights;
}
