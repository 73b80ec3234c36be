/* No sort is needed: a cell passes its count on as soon as all its donors have passed it theirs.
 * Each thread takes a slab of rows. Cells that point out of their slab are held back, with all that
 * lies below them, and drained last. */
#include "terrain/drainage/upstream.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "terrain/bands.h"
#include "terrain/drainage/direction.h"
#include "terrain/water.h"

/* A cell's state is its direction, plus WAIT for each thing that it waits for. One with donors has
 * a further WAIT, so that when it is ready it differs from a spring, which never had any. */
enum {
    WAIT = DIRECTION_COUNT,
    READY = WAIT,
    NEVER_READY = 16 * WAIT, /* an outlet */
};

enum {
    STRIP_CELLS = 16384, /* whose springs drain together, while they are in the cache */
    LEAST_SLAB_ROWS = 16,
};

struct tally {
    const struct heightmap *filled;
    const uint8_t *directions;
    uint32_t *counts;
    uint8_t *states;
    int slab_rows;
    int steps[DIRECTION_COUNT];
};

static bool leaves_slab(const struct tally *tally, int z, int direction)
{
    return direction != DIRECTION_OUTLET &&
           (z + direction_z(direction)) / tally->slab_rows != z / tally->slab_rows;
}

static bool is_slab_edge(const struct tally *tally, int z)
{
    return z % tally->slab_rows == 0 || (z + 1) % tally->slab_rows == 0;
}

static void count_donors(const uint8_t *restrict directions, int width, uint8_t *restrict states)
{
    for (ptrdiff_t x = 1; x < width - 1; x++) {
        uint8_t donors = 0;

#pragma GCC unroll 8
        for (int way = 0; way < DIRECTION_COUNT; way++)
            if (directions[x + direction_step(way, width)] == direction_opposite(way))
                donors++;
        uint8_t state = (uint8_t)(directions[x] + WAIT * donors + (donors ? READY : 0));
        states[x] = directions[x] == DIRECTION_OUTLET ? NEVER_READY : state;
    }
}

static void prepare_row(const struct tally *tally, int z)
{
    const int width = tally->filled->width;
    const uint8_t *directions = tally->directions + z * width;
    const float *levels = tally->filled->heights + z * width;
    uint32_t *restrict counts = tally->counts + z * width;
    uint8_t *states = tally->states + z * width;

    for (int x = 0; x < width; x++)
        counts[x] = !(tally->filled->has_holes && isnan(levels[x]));
    if (z == 0 || z == tally->filled->depth - 1) {
        memset(states, NEVER_READY, width);
        return;
    }
    states[0] = states[width - 1] = NEVER_READY;
    count_donors(directions, width, states);
    if (is_slab_edge(tally, z))
        for (int x = 0; x < width; x++)
            if (leaves_slab(tally, z, directions[x]))
                states[x] = (uint8_t)(states[x] + WAIT + (states[x] < WAIT ? READY : 0));
}

/* Passes on the counts of the ready cells, and of all that then become ready. The list is its own
 * queue, since each cell readies one more at most; and no branch depends on the ground. */
static void drain(const struct tally *tally, int *ready, size_t count)
{
    uint32_t *restrict counts = tally->counts;
    uint8_t *restrict states = tally->states;

    while (count > 0) {
        size_t next_count = 0;

        for (size_t i = 0; i < count; i++) {
            int cell = ready[i];
            int receiver = cell + tally->steps[states[cell] % WAIT];

            counts[receiver] += counts[cell];
            states[receiver] -= WAIT;
            ready[next_count] = receiver;
            next_count += states[receiver] < READY + WAIT;
        }
        count = next_count;
    }
}

static void drain_slab(void *context, int slab, int worker)
{
    const struct tally tally = *(struct tally *)context;
    int width = tally.filled->width;
    int first = slab * tally.slab_rows, end = min_int(first + tally.slab_rows, tally.filled->depth);
    int *springs = mem_alloc_unset(STRIP_CELLS, sizeof *springs);

    (void)worker;
    for (int z = first; z < end; z++)
        prepare_row(&tally, z);
    for (int strip = first * width; strip < end * width; strip += STRIP_CELLS) {
        int strip_end = min_int(strip + STRIP_CELLS, end * width);
        size_t count = 0;

        for (int cell = strip; cell < strip_end; cell++) {
            springs[count] = cell;
            count += tally.states[cell] < WAIT;
        }
        drain(&tally, springs, count);
    }
    mem_free(springs);
}

static void release_row(const struct tally *tally, int z, int *ready)
{
    int width = tally->filled->width;
    size_t count = 0;

    for (int cell = z * width; cell < (z + 1) * width; cell++) {
        if (leaves_slab(tally, z, tally->directions[cell])) {
            tally->states[cell] -= WAIT;
            ready[count] = cell;
            count += tally->states[cell] < READY + WAIT;
        }
    }
    drain(tally, ready, count);
}

void upstream_count(const struct heightmap *filled, const uint8_t *directions, uint32_t *counts)
{
    struct tally tally = {
        .filled = filled,
        .directions = directions,
        .counts = counts,
        .states = mem_alloc_unset(heightmap_cells(filled), sizeof *tally.states),
        .slab_rows = max_int(ceil_div(filled->depth, 2 * parallel_threads()), LEAST_SLAB_ROWS),
    };
    int *ready = mem_alloc_unset(filled->width, sizeof *ready);

    for (int way = 0; way < DIRECTION_COUNT; way++)
        tally.steps[way] = direction_step(way, filled->width);
    parallel_for(ceil_div(filled->depth, tally.slab_rows), drain_slab, &tally);
    for (int z = 0; z < filled->depth; z++)
        if (is_slab_edge(&tally, z))
            release_row(&tally, z, ready);
    mem_free(ready);
    mem_free(tally.states);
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
