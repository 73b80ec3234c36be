#include "terrain/streams/catchment.h"

#include <limits.h>

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_queue.h"

enum {
    LAKE_MIN_CELLS = 8, /* that are deep; a smaller hollow is a mere pit */
    CELLS_PER_SHELF = 16,
};

/* A cell's turn is its place in `order`, or one of these. */
enum { OUTLET = -1, UNSEEN = INT_MAX, WAITING = UNSEEN - 1 };

struct search {
    struct catchment found;
    struct field heights;
    float sea_level;
    struct random random;
    int *turns;
    int steps[DIRECTION_COUNT];
    struct level_queue waiting;
};

static void reach(struct search *search, int cell, int from)
{
    float height = search->heights.values[cell];

    search->turns[cell] = WAITING;
    search->found.down[cell] = from;
    search->found.spill[cell] = max_float(height, search->found.spill[from]);
    level_queue_push(&search->waiting, height, cell);
}

static void mark_outlets(void *context, int first, int end)
{
    const struct search *search = context;
    const int width = search->heights.width, depth = search->heights.depth;
    const float sea_level = search->sea_level;

    for (int z = first; z < end; z++) {
        for (int x = 0, cell = z * width; x < width; x++, cell++) {
            float height = search->heights.values[cell];
            bool on_border = (x == 0) | (z == 0) | (x == width - 1) | (z == depth - 1);
            search->turns[cell] = (on_border | (height <= sea_level)) ? OUTLET : UNSEEN;
            search->found.down[cell] = -1;
            search->found.spill[cell] = max_float(height, sea_level);
            search->found.area[cell] = 1;
        }
    }
}

/* A bit for each way in which the neighbour has this turn. */
static inline unsigned ways_to(const struct search *search, int cell, int turn)
{
    unsigned ways = 0;

    for (int way = 0; way < DIRECTION_COUNT; way++)
        ways |= (unsigned)(search->turns[cell + direction_step(way, search->heights.width)] == turn)
                << way;
    return ways;
}

static void start_at_outlets(struct search *search)
{
    for (int cell = 0; cell < (int)field_cells(search->heights); cell++) {
        int lowest = -1;
        if (search->turns[cell] != UNSEEN)
            continue;
        for (unsigned ways = ways_to(search, cell, OUTLET); ways; ways &= ways - 1) {
            int next = cell + search->steps[__builtin_ctz(ways)];
            if (lowest < 0 || search->found.spill[next] < search->found.spill[lowest])
                lowest = next;
        }
        if (lowest >= 0)
            reach(search, cell, lowest);
    }
}

static void take_turn(struct search *search, int cell)
{
    for (unsigned ways = ways_to(search, cell, UNSEEN); ways; ways &= ways - 1)
        reach(search, cell + search->steps[__builtin_ctz(ways)], cell);
    search->turns[cell] = search->found.count;
    search->found.order[search->found.count++] = cell;
}

/* A cell drains down its steepest way, with each way's slope scaled by chance so that a plane does
 * not send all its water along one heading. In a hollow it drains the way that the search came. */
static void choose_ways(void *context, int first, int end)
{
    const struct search *search = context;
    const float *heights = search->heights.values;
    const int width = search->heights.width, *turns = search->turns;

    for (int cell = first * width; cell < end * width; cell++) {
        if (turns[cell] == OUTLET)
            continue;
        uint64_t chances = random_at(search->random, cell, 0).state;
        float steepest = 0;
        int down = search->found.down[cell];
        for (int way = 0; way < DIRECTION_COUNT; way++, chances >>= 8) {
            int next = cell + direction_step(way, width);
            float weight = (float)((int)(chances & 255) + 160) * (way % 2 ? 0.7071F : 1);
            float slope =
                (heights[cell] - heights[next]) * weight * (float)(turns[next] < turns[cell]);
            down += (next - down) & -(slope > steepest);
            steepest = max_float(slope, steepest);
        }
        search->found.down[cell] = down;
    }
}

/* Counts of deep cells run down to their basin's outlet, and the verdict back over its floor. */
static void gather(struct catchment *found, struct field ground, float lake_depth)
{
    const float *heights = ground.values;
    int *deep_cells = mem_alloc(field_cells(ground), sizeof *deep_cells);

    for (int i = found->count - 1; i >= 0; i--) {
        int cell = found->order[i], down = found->down[cell];
        found->area[down] += found->area[cell];
        deep_cells[cell] += found->spill[cell] - heights[cell] > lake_depth;
        deep_cells[down] += found->spill[down] > heights[down] ? deep_cells[cell] : 0;
    }
    for (int i = 0; i < found->count; i++) {
        int cell = found->order[i];
        found->in_lake[cell] =
            found->spill[cell] > heights[cell] &&
            (deep_cells[cell] >= LAKE_MIN_CELLS || found->in_lake[found->down[cell]]);
    }
    mem_free(deep_cells);
}

struct catchment catchment_of(struct field heights, float sea_level, float lake_depth,
                              struct random random)
{
    size_t cells = field_cells(heights);
    struct search search = {
        .found.order = mem_alloc_unset(cells, sizeof(int)),
        .found.down = mem_alloc_unset(cells, sizeof(int)),
        .found.spill = mem_alloc_unset(cells, sizeof(float)),
        .found.area = mem_alloc_unset(cells, sizeof(float)),
        .found.in_lake = mem_alloc(cells, sizeof(bool)),
        .heights = heights,
        .sea_level = sea_level,
        .random = random,
        .turns = mem_alloc_unset(cells, sizeof(int)),
    };

    for (int way = 0; way < DIRECTION_COUNT; way++)
        search.steps[way] = direction_step(way, heights.width);
    struct extremes range = field_extremes(heights);
    float foot = max_float(range.low, sea_level);
    search.waiting = level_queue_new(foot, range.high - foot, (int)(cells / CELLS_PER_SHELF));
    bands_run(heights.depth, mark_outlets, &search);
    start_at_outlets(&search);
    while (search.waiting.count)
        take_turn(&search, level_queue_pop(&search.waiting).number);
    bands_run(heights.depth, choose_ways, &search);
    gather(&search.found, heights, lake_depth);
    mem_free(search.turns);
    level_queue_free(&search.waiting);
    return search.found;
}

void catchment_free(struct catchment *catchment)
{
    mem_free(catchment->order);
    mem_free(catchment->down);
    mem_free(catchment->spill);
    mem_free(catchment->area);
    mem_free(catchment->in_lake);
}
