#include "terrain/streams/catchment.h"

#include "core/memory.h"
#include "terrain/drainage/direction.h"
#include "terrain/drainage/level_heap.h"

enum {
    LAKE_MIN_CELLS = 8 /* that are deep; a smaller hollow is a mere pit */
};

enum state {
    UNSEEN,
    WAITING,
    DRAINED,
};

struct search {
    struct catchment found;
    struct field heights;
    struct random random;
    uint8_t *states;
    int steps[DIRECTION_COUNT];
    struct level_heap waiting;
};

static void reach(struct search *search, int cell, int from)
{
    float height = search->heights.values[cell];

    search->states[cell] = WAITING;
    search->found.down[cell] = from;
    search->found.spill[cell] = max_float(height, search->found.spill[from]);
    level_heap_push(&search->waiting, height, cell);
}

static void start_at_outlets(struct search *search, float sea_level)
{
    int width = search->heights.width, depth = search->heights.depth;

    for (int z = 0, cell = 0; z < depth; z++) {
        for (int x = 0; x < width; x++, cell++) {
            float height = search->heights.values[cell];
            bool on_border = x == 0 || z == 0 || x == width - 1 || z == depth - 1;
            search->states[cell] = on_border || height <= sea_level ? DRAINED : UNSEEN;
            search->found.down[cell] = -1;
            search->found.spill[cell] = max_float(height, sea_level);
            search->found.area[cell] = 1;
        }
    }
    for (int cell = 0; cell < width * depth; cell++) {
        int lowest = -1;
        for (int way = 0; search->states[cell] == UNSEEN && way < DIRECTION_COUNT; way++) {
            int next = cell + search->steps[way];
            if (search->states[next] == DRAINED &&
                (lowest < 0 || search->found.spill[next] < search->found.spill[lowest]))
                lowest = next;
        }
        if (lowest >= 0)
            reach(search, cell, lowest);
    }
}

/* A cell drains down its steepest way, with each way's slope scaled by chance so that a plane does
 * not send all its water along one heading. In a hollow it drains the way that the search came. */
static void drain(struct search *search, int cell)
{
    const float *heights = search->heights.values;
    uint64_t chances = random_at(search->random, cell, 0).state;
    float steepest = 0;
    int down = search->found.down[cell];

    for (int way = 0; way < DIRECTION_COUNT; way++, chances >>= 8) {
        int next = cell + search->steps[way];
        float weight = (float)((chances & 255) + 160) * (way % 2 ? 0.7071F : 1);
        float slope =
            search->states[next] == DRAINED ? (heights[cell] - heights[next]) * weight : 0;
        down = slope > steepest ? next : down;
        steepest = max_float(slope, steepest);
        if (search->states[next] == UNSEEN)
            reach(search, next, cell);
    }
    search->states[cell] = DRAINED;
    search->found.down[cell] = down;
    search->found.order[search->found.count++] = cell;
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
        .random = random,
        .states = mem_alloc_unset(cells, 1),
    };

    for (int way = 0; way < DIRECTION_COUNT; way++)
        search.steps[way] = direction_step(way, heights.width);
    start_at_outlets(&search, sea_level);
    while (search.waiting.count)
        drain(&search, level_heap_pop(&search.waiting).number);
    gather(&search.found, heights, lake_depth);
    mem_free(search.states);
    mem_free(search.waiting.entries);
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
