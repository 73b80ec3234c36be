/* Fast marching, on eight neighbours. */
#include "terrain/uplift/climb.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_queue.h"

#define STRAIGHT_WAYS \
    (1U << DIRECTION_E | 1U << DIRECTION_S | 1U << DIRECTION_W | 1U << DIRECTION_N)

enum { SHELVES_PER_CELL_ACROSS = 2, FETCH_AHEAD = 16 };

/* The front is scattered over the whole map, so what is known of a cell lies together. */
struct spot {
    float height;
    union {
        float slope;
        float area; /* once the march is over */
    };
    int way;
};

struct march {
    struct spot *spots;
    struct random random;
    struct level_queue front;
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
    if (height < march->spots[cell].height) {
        march->spots[cell].height = height;
        march->spots[cell].way = way_down;
        level_queue_push(&march->front, height, cell);
    }
}

/* A straight step may come slantwise, from between this cell and a lower one beside it. Chance then
 * shares the water between the two, so that a slope sends it down its true heading. */
static inline void step_straight(struct march *march, int cell, int way)
{
    const struct spot *here = &march->spots[cell];
    int next = cell + march->steps[way], left = turned(way, -2), right = turned(way, 2);
    float slope = march->spots[next].slope, run = march->runs[way], side = march->runs[left];
    float left_drop = max_float(here->height - here[march->steps[left]].height, 0);
    float right_drop = max_float(here->height - here[march->steps[right]].height, 0);
    float across = min_float(max_float(left_drop, right_drop) / side,
                             slope * side / march->runs[DIRECTION_SE]);
    float along = sqrtf(slope * slope - across * across);
    struct random chance = {march->random.state + (uint64_t)next * RANDOM_STEP};
    int veer = random_unit(&chance) * along * side < across * run;

    offer(march, next, here->height + along * run,
          turned(direction_opposite(way), left_drop > right_drop ? veer : -veer));
}

static void spread_from(struct march *march, int cell)
{
    const struct spot *here = &march->spots[cell];
    unsigned higher = 0;

    for (int way = 0; way < DIRECTION_COUNT; way++)
        higher |= (unsigned)(here[march->steps[way]].height > here->height) << way;
    for (unsigned ways = higher & STRAIGHT_WAYS; ways; ways &= ways - 1)
        step_straight(march, cell, __builtin_ctz(ways));
    for (unsigned ways = higher & ~STRAIGHT_WAYS; ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        offer(march, cell + march->steps[way],
              here->height + here[march->steps[way]].slope * march->runs[way],
              direction_opposite(way));
    }
}

static void fetch_round(const void *context, int cell)
{
    const struct march *march = context;

    for (int way = DIRECTION_SE; way < DIRECTION_COUNT; way += 2)
        __builtin_prefetch(&march->spots[cell + march->steps[way]]);
    __builtin_prefetch(&march->spots[cell - 1]);
    __builtin_prefetch(&march->spots[cell + 1]);
}

static void start_march(struct march *march, const struct climb *climb)
{
    struct field slopes = {climb->slopes, climb->width, climb->depth};

    for (int way = 0; way < DIRECTION_COUNT; way++) {
        float east = (float)direction_x(way) * climb->cell_x;
        float south = (float)direction_z(way) * climb->cell_z;
        march->steps[way] = direction_step(way, climb->width);
        march->runs[way] = sqrtf(east * east + south * south);
    }
    march->front = level_queue_new(0, field_extremes(slopes).high * march->runs[DIRECTION_SE],
                                   SHELVES_PER_CELL_ACROSS * min_int(climb->width, climb->depth));
    march->front.foresee = fetch_round;
    march->front.context = march;
    march->spots = mem_alloc_unset(field_cells(slopes), sizeof *march->spots);
    for (size_t cell = 0; cell < field_cells(slopes); cell++) {
        float slope = climb->slopes[cell], height = slope > 0 ? INFINITY : slope < 0 ? NAN : 0;
        march->spots[cell] = (struct spot){height, {slope}, DIRECTION_OUTLET};
    }
    for (int cell = 0; cell < (int)field_cells(slopes); cell++)
        if (climb->slopes[cell] == 0)
            spread_from(march, cell);
}

static void finish_march(const struct march *march, const int *order, int count,
                         struct climb *climb)
{
    const int cells = climb->width * climb->depth;

    for (int cell = 0; cell < cells; cell++)
        march->spots[cell].area = 1;
    while (count-- > 0) {
        struct spot *spot = &march->spots[order[count]];
        __builtin_prefetch(&march->spots[order[max_int(count - 2 * FETCH_AHEAD, 0)]]);
        const struct spot *soon = &march->spots[order[max_int(count - FETCH_AHEAD, 0)]];
        __builtin_prefetch(soon + march->steps[soon->way]);
        spot[march->steps[spot->way]].area += spot->area;
    }
    for (int cell = 0; cell < cells; cell++) {
        climb->heights[cell] = march->spots[cell].height;
        climb->ways[cell] = (uint8_t)march->spots[cell].way;
        climb->areas[cell] = march->spots[cell].area;
    }
}

void climb_solve(struct climb *climb, struct random random)
{
    struct march march = {.random = random};
    int *order = mem_alloc_unset((size_t)climb->width * climb->depth, sizeof *order), count = 0;

    start_march(&march, climb);
    while (march.front.count) {
        struct level_entry lowest = level_queue_pop(&march.front);
        if (lowest.level == march.spots[lowest.number].height) {
            order[count++] = lowest.number;
            spread_from(&march, lowest.number);
        }
    }
    finish_march(&march, order, count, climb);
    level_queue_free(&march.front);
    mem_free(march.spots);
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
