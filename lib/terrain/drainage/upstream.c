/* Each thread counts a slab of rows. What crosses from one slab to another is followed last. */
#include "terrain/drainage/upstream.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/bands.h"
#include "terrain/drainage/tally.h"
#include "terrain/water.h"

enum { MIN_SLAB_ROWS = 16 };

struct slabs {
    struct flow_tally tally;
    int rows;
};

void tally_slab_plain(const struct flow_tally *tally, int first, int end)
{
    const int width = tally->filled->width;

    for (int cell = first * width; cell < end * width; cell++) {
        int direction = tally->directions[cell];
        int waits = tally_leaves(first, end, cell / width, direction);

        for (int way = 0; direction != DIRECTION_OUTLET && way < DIRECTION_COUNT; way++)
            waits += tally->directions[cell + tally->steps[way]] == direction_opposite(way);
        tally->states[cell] =
            (uint8_t)(direction == DIRECTION_OUTLET ? TALLY_DONE : direction + TALLY_WAIT * waits);
        tally->counts[cell] = !isnan(tally->filled->heights[cell]);
    }
    for (int cell = first * width; cell < end * width; cell++)
        tally_follow(tally, cell);
}

static void count_slab(void *context, int slab, int worker)
{
    const struct slabs *slabs = context;
    int first = slab * slabs->rows;

    (void)worker;
    SIMD_PICK(tally_slab)
    (&slabs->tally, first, min_int(first + slabs->rows, slabs->tally.filled->depth));
}

/* Lets go the cells of row z that were held back for going on to row `beyond`. */
static void release(const struct flow_tally *tally, int z, int beyond)
{
    int width = tally->filled->width;

    for (int cell = z * width; cell < (z + 1) * width; cell++) {
        int direction = tally->directions[cell];
        if (direction != DIRECTION_OUTLET && z + direction_z(direction) == beyond) {
            tally->states[cell] -= TALLY_WAIT;
            tally_follow(tally, cell);
        }
    }
}

void upstream_count(const struct heightmap *filled, const uint8_t *directions, uint32_t *counts)
{
    struct slabs slabs = {
        {filled, directions, counts, .states = mem_alloc_unset(heightmap_cells(filled), 1)},
        max_int(ceil_div(filled->depth, 2 * parallel_threads()), MIN_SLAB_ROWS),
    };

    for (int way = 0; way < DIRECTION_COUNT; way++)
        slabs.tally.steps[way] = direction_step(way, filled->width);
    parallel_for(ceil_div(filled->depth, slabs.rows), count_slab, &slabs);
    for (int z = slabs.rows; z < filled->depth; z += slabs.rows) {
        release(&slabs.tally, z - 1, z);
        release(&slabs.tally, z, z - 1);
    }
    mem_free(slabs.tally.states);
}

struct marking {
    size_t width;
    const uint32_t *counts;
    uint32_t most_dry;
    uint8_t *water;
};

static void mark_band(void *context, int first, int end)
{
    const struct marking marking = *(struct marking *)context;

    for (size_t cell = first * marking.width; cell < end * marking.width; cell++) {
        uint8_t before = marking.water[cell];
        uint8_t running = marking.counts[cell] > marking.most_dry ? WATER_RIVER : WATER_DRY;
        bool is_still = (before == WATER_SEA) | (before == WATER_LAKE);
        marking.water[cell] = is_still ? before : running;
    }
}

void upstream_mark_rivers(const struct heightmap *filled, const uint32_t *counts, uint32_t most_dry,
                          uint8_t *water)
{
    struct marking marking = {filled->width, counts, most_dry, water};

    bands_run(filled->depth, mark_band, &marking);
}

void upstream_add_spring(const struct heightmap *map, const uint8_t *directions, int cell,
                         uint32_t yield, uint32_t *counts)
{
    for (;; cell += direction_step(directions[cell], map->width)) {
        counts[cell] = counts[cell] > UINT32_MAX - yield ? UINT32_MAX : counts[cell] + yield;
        if (directions[cell] >= DIRECTION_COUNT)
            return;
    }
}
