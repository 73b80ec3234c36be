/* The order is that of a flood which works inland from the outlets, always to the lowest cell that
 * it touches. Outside hollows that is the order of height, so only they need a heap. */
#include "terrain/streams/catchment.h"

#include <limits.h>

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_heap.h"
#include "terrain/drainage/level_sort.h"

enum { LAKE_MIN_CELLS = 8 }; /* that are deep; a smaller hollow is a mere pit */

/* A cell's turn is its place in `order`, or one of these. One that was PASSED is in a hollow: the
 * flood rose to its height without touching it. */
enum { OUTLET = -1, PASSED = INT_MAX, WAITING = PASSED - 1 };

struct search {
    struct catchment found;
    struct field heights;
    float sea_level;
    struct random random;
    int *turns;
    struct level_heap hollow; /* the cells that were passed, and are now touched */
    int *sunken;              /* those of `order` that lie under their spill level */
    int sunken_count;
};

static void mark_outlets(void *context, int first, int end)
{
    const struct search *search = context;
    const int width = search->heights.width, depth = search->heights.depth;
    const float sea_level = search->sea_level;

    for (int z = first; z < end; z++) {
        for (int x = 0, cell = z * width; x < width; x++, cell++) {
            float height = search->heights.values[cell];
            bool on_border = (x == 0) | (z == 0) | (x == width - 1) | (z == depth - 1);
            search->turns[cell] = (on_border | (height <= sea_level)) ? OUTLET : WAITING;
            search->found.down[cell] = -1;
            search->found.spill[cell] = max_float(height, sea_level);
            search->found.area[cell] = 1;
        }
    }
}

static int lowest_outlet(const struct search *search, int cell)
{
    int lowest = -1;

    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + direction_step(way, search->heights.width);
        if (search->turns[next] == OUTLET &&
            (lowest < 0 || search->found.spill[next] < search->found.spill[lowest]))
            lowest = next;
    }
    return lowest;
}

static void open_hollows(struct search *search, int cell)
{
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + direction_step(way, search->heights.width);
        if (search->turns[next] == PASSED) {
            search->turns[next] = WAITING;
            level_heap_push(&search->hollow, search->heights.values[next], next);
        }
    }
}

/* The flood comes to a cell from the neighbour that had the earliest turn, if any has had one. */
static inline void offer_turn(struct search *search, int cell)
{
    struct catchment *found = &search->found;
    int earliest = PASSED, latest = OUTLET;

    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int turn = search->turns[cell + direction_step(way, search->heights.width)];
        earliest = min_int(earliest, turn);
        latest = max_int(latest, turn);
    }
    if (earliest >= WAITING) {
        search->turns[cell] = PASSED;
        return;
    }
    int from = earliest == OUTLET ? lowest_outlet(search, cell) : found->order[earliest];
    found->down[cell] = from;
    found->spill[cell] = max_float(search->heights.values[cell], found->spill[from]);
    search->turns[cell] = found->count;
    found->order[found->count++] = cell;
    if (found->spill[cell] > search->heights.values[cell])
        search->sunken[search->sunken_count++] = cell;
    if (latest == PASSED)
        open_hollows(search, cell);
}

static void flood(struct search *search)
{
    int *rising = mem_alloc_unset(field_cells(search->heights), sizeof *rising);
    int count = level_sort(search->heights, search->sea_level, rising);

    for (int i = 0; i < count; i++) {
        if (search->turns[rising[i]] != OUTLET)
            offer_turn(search, rising[i]);
        while (search->hollow.count)
            offer_turn(search, level_heap_pop(&search->hollow).number);
    }
    level_heap_free(&search->hollow);
    mem_free(rising);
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

static void sum_areas(const struct catchment *found)
{
    for (int i = found->count - 1; i >= 0; i--)
        found->area[found->down[found->order[i]]] += found->area[found->order[i]];
}

/* Counts of deep cells run down to their basin's outlet, and the verdict back over its floor. */
static void find_lakes(const struct search *search, float lake_depth)
{
    const struct catchment *found = &search->found;
    const float *heights = search->heights.values;
    int *deep_cells = mem_alloc(field_cells(search->heights), sizeof *deep_cells);

    for (int i = search->sunken_count - 1; i >= 0; i--) {
        int cell = search->sunken[i], down = found->down[cell];
        deep_cells[cell] += found->spill[cell] - heights[cell] > lake_depth;
        deep_cells[down] += found->spill[down] > heights[down] ? deep_cells[cell] : 0;
    }
    for (int i = 0; i < search->sunken_count; i++) {
        int cell = search->sunken[i];
        found->in_lake[cell] =
            deep_cells[cell] >= LAKE_MIN_CELLS || found->in_lake[found->down[cell]];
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
        .sunken = mem_alloc_unset(cells, sizeof(int)),
        .turns = mem_alloc_unset(cells, sizeof(int)),
    };

    bands_run(heights.depth, mark_outlets, &search);
    flood(&search);
    bands_run(heights.depth, choose_ways, &search);
    sum_areas(&search.found);
    find_lakes(&search, lake_depth);
    mem_free(search.sunken);
    mem_free(search.turns);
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
