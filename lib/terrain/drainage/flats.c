#include "terrain/drainage/flats.h"

#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "core/random.h"
#include "terrain/bands.h"
#include "terrain/buckets.h"
#include "terrain/drainage/descent.h"
#include "terrain/swell.h"
#include "terrain/water.h"

enum {
    GROUPS = 16,      /* flats are dealt out by their level, so that threads never share one */
    SWELL_CELLS = 14, /* the width of the swells that courses wind between */
    LAKE_COST = 1,
    RING_SIZE = 1024, /* above any cost */
};

/* Sets of directions. */
enum {
    ALL_WAYS = 0xFF,
    STRAIGHT_WAYS = 0x55,
};

#define MIN_DRY_COST 14.0F
#define SWELL_COST 700.0F
#define DIAGONAL_COST 1.41F
#define HALF_COST_DEPTH_M 0.4F

/* A flat cell, and the way to a neighbour that is as high and has somewhere to drain to. */
struct exit {
    int cell, direction;
};

struct exits {
    struct exit *list;
    size_t count;
};

struct flats {
    const struct heightmap *filled;
    const float *ground;
    const uint8_t *water;
    uint8_t *directions;
    int steps[DIRECTION_COUNT];
    int band_count;
    struct exits *exits; /* at band * GROUPS + group */
};

/* A bit for each direction in which the neighbour has yet to be drained. */
static inline unsigned undrained_neighbours(const uint8_t *cell, int width)
{
    unsigned ways = 0;

#pragma GCC unroll 8
    for (int way = 0; way < DIRECTION_COUNT; way++)
        ways |= (unsigned)(cell[direction_step(way, width)] == DIRECTION_NONE) << way;
    return ways;
}

static int group_of(float level)
{
    uint32_t bits;

    memcpy(&bits, &level, sizeof bits);
    return (int)(random_scramble(bits) % GROUPS);
}

static void note_exit(struct flats *flats, int band, int cell, unsigned drained)
{
    const float *levels = flats->filled->heights;
    unsigned open = 0;

    for (int way = 0; way < DIRECTION_COUNT; way++)
        open |= (unsigned)(levels[cell + flats->steps[way]] == levels[cell]) << way;
    open &= drained;
    if (!open)
        return;
    unsigned straight = open & STRAIGHT_WAYS;
    struct exits *exits = &flats->exits[band * GROUPS + group_of(levels[cell])];
    exits->list = mem_grow(exits->list, exits->count + 1, sizeof *exits->list);
    exits->list[exits->count++] = (struct exit){cell, __builtin_ctz(straight ? straight : open)};
}

static void find_exits(void *context, int first, int end)
{
    struct flats *flats = context;
    int width = flats->filled->width;
    const uint8_t *at = flats->directions + first * width, *stop = flats->directions + end * width;

    while ((at = memchr(at, DIRECTION_NONE, stop - at))) {
        for (; *at == DIRECTION_NONE; at++) {
            unsigned drained = ~undrained_neighbours(at, width) & ALL_WAYS;
            if (drained)
                note_exit(flats, first / BAND_ROWS, (int)(at - flats->directions), drained);
        }
    }
}

static unsigned dry_cost(const struct flats *flats, int cell, int way)
{
    int x = cell % flats->filled->width, z = cell / flats->filled->width;
    float depth = max_float(flats->filled->heights[cell] - flats->ground[cell], 0);
    float rise = swell_at(x, z, SWELL_CELLS);
    float cost =
        (MIN_DRY_COST + SWELL_COST * rise * rise * rise) * mix_float(0.2F, 1, swell_grain(x, z));

    cost *= HALF_COST_DEPTH_M / (HALF_COST_DEPTH_M + depth);
    return 1 + (unsigned)(way % 2 ? cost * DIAGONAL_COST : cost);
}

static inline void drain_cell(const struct flats *flats, struct buckets *front, int cell, int way)
{
    bool is_lake = flats->water[cell] == WATER_LAKE;

    flats->directions[cell] = (uint8_t)way;
    buckets_add(front, is_lake ? LAKE_COST : dry_cost(flats, cell, way), cell);
}

/* Undrained cells that touch are of one level, or the higher would point at the lower. */
static void drain_group(void *context, int group, int worker)
{
    const struct flats flats = *(struct flats *)context;
    const int width = flats.filled->width;
    struct buckets front = buckets_new(RING_SIZE);

    (void)worker;
    for (int band = 0; band < flats.band_count; band++) {
        struct exits *exits = &flats.exits[band * GROUPS + group];
        for (size_t i = 0; i < exits->count; i++)
            drain_cell(&flats, &front, exits->list[i].cell, exits->list[i].direction);
        mem_free(exits->list);
    }
    for (struct bucket nearest; buckets_take(&front, &nearest);) {
        for (size_t i = 0; i < nearest.count; i++) {
            int cell = nearest.cells[i];
            unsigned ways = undrained_neighbours(flats.directions + cell, width);

            for (; ways; ways &= ways - 1) {
                int way = __builtin_ctz(ways);
                drain_cell(&flats, &front, cell + flats.steps[way], direction_opposite(way));
            }
        }
    }
    buckets_free(&front);
}

int flats_drain(const struct heightmap *filled, const float *ground, const uint8_t *water,
                uint8_t *directions)
{
    struct flats flats = {
        .filled = filled,
        .ground = ground,
        .water = water,
        .directions = directions,
        .band_count = ceil_div(filled->depth, BAND_ROWS),
    };

    for (int way = 0; way < DIRECTION_COUNT; way++)
        flats.steps[way] = direction_step(way, filled->width);
    flats.exits = mem_alloc((size_t)flats.band_count * GROUPS, sizeof *flats.exits);
    bands_run(filled->depth, find_exits, &flats);
    parallel_for(GROUPS, drain_group, &flats);
    mem_free(flats.exits);

    const uint8_t *pit = memchr(directions, DIRECTION_NONE, heightmap_cells(filled));
    return pit ? (int)(pit - directions) : -1;
}
