#include "beta/populate/liquid.h"

#include <string.h>

#include "beta/populate/plants.h"
#include "beta/populate/write.h"

enum {
    SOURCE = 0,
    FALLING = 8,
    DRY = -1,
    WEAKEST_TO_HARDEN = 4,
    STILL_FROM_FLOWING = BLOCK_WATER - BLOCK_FLOWING_WATER, /* and likewise for lava */
    LONGEST_SEARCH = 5,                                     /* in steps, for a way down */
    SEARCH_SIDE = 2 * LONGEST_SEARCH + 1,
    HISS_DRAWS = 2,
};

/* One tick. It runs to its end, whatever nested effects do to its cell. */
struct flow {
    struct site *site;
    struct cell cell;
    int flowing, decay, level;
    bool is_lava;
};

void liquid_harden_lava(struct site *site, struct cell cell)
{
    if (!site_has_water_beside(site, cell) && !block_is_water(site_block(site, cell_up(cell, 1))))
        return;
    int level = site_data(site, cell);
    if (level <= WEAKEST_TO_HARDEN)
        site_put_loudly(site, cell, level == SOURCE ? BLOCK_OBSIDIAN : BLOCK_COBBLESTONE, PLAIN);
    java_skip(&site->side_random, HISS_DRAWS);
}

void liquid_wake(struct site *site, struct cell cell, int still)
{
    site->is_mute = true;
    site_put(site, cell, still - STILL_FROM_FLOWING, site_data(site, cell));
    site_request_tick(site, cell, still - STILL_FROM_FLOWING);
    site->is_mute = false;
}

static bool is_own(const struct flow *flow, int block)
{
    return block == flow->flowing || block == flow->flowing + STILL_FROM_FLOWING;
}

static int level_at(const struct flow *flow, struct cell cell)
{
    return is_own(flow, site_block(flow->site, cell)) ? site_data(flow->site, cell) : DRY;
}

static bool is_barrier(const struct flow *flow, struct cell cell)
{
    int block = site_block(flow->site, cell);

    return block_is_solid(block) || block == BLOCK_SUGAR_CANE;
}

static bool can_enter(const struct flow *flow, struct cell cell)
{
    int block = site_block(flow->site, cell);

    return !is_own(flow, block) && !block_is_lava(block) && !is_barrier(flow, cell);
}

/* The level that the liquid around the cell would give it. */
static int level_fed(const struct flow *flow)
{
    int strongest = FALLING, sources = 0, above = level_at(flow, cell_up(flow->cell, 1));

    for (int side = 0; side < SIDE_COUNT; side++) {
        int level = level_at(flow, cell_add(flow->cell, site_sides[side]));
        sources += level == SOURCE;
        if (level >= FALLING)
            strongest = SOURCE;
        else if (level != DRY && level < strongest)
            strongest = level;
    }
    if (!flow->is_lava && sources >= 2 && site_is_solid(flow->site, cell_up(flow->cell, -1)))
        return SOURCE;
    if (above != DRY)
        return above | FALLING;
    return strongest + flow->decay < FALLING ? strongest + flow->decay : DRY;
}

static void find_level(struct flow *flow)
{
    struct site *site = flow->site;
    int fed = flow->level == SOURCE ? SOURCE : level_fed(flow);

    if (flow->is_lava && flow->level < fed && fed < FALLING && !java_one_in(&site->side_random, 4))
        return; /* lava is slow to ebb */
    if (fed == flow->level) {
        site_put(site, flow->cell, flow->flowing + STILL_FROM_FLOWING, fed);
    } else if (fed == DRY) {
        site_put_loudly(site, flow->cell, BLOCK_AIR, PLAIN);
    } else {
        site_set_data(site, flow->cell, fed);
        site_notify_neighbours(site, flow->cell);
        site_request_tick(site, flow->cell, flow->flowing);
        site_notify_neighbours(site, flow->cell);
    }
    flow->level = fed;
}

static bool is_open(const struct flow *flow, struct cell cell)
{
    return !is_barrier(flow, cell) && level_at(flow, cell) != SOURCE;
}

/* A search outward from all four sides at once, a ring of cells at a time. */
struct search {
    struct cell cells[SEARCH_SIDE * SEARCH_SIDE];
    int count;
    struct mark {
        uint8_t distance; /* from the flow's cell; 0 until it is reached */
        uint8_t sides;    /* a bit for each side through which it is that near */
    } marks[SEARCH_SIDE][SEARCH_SIDE];
};

static struct mark *mark_at(struct search *search, const struct flow *flow, struct cell cell)
{
    return &search->marks[cell.x - flow->cell.x + LONGEST_SEARCH]
                         [cell.z - flow->cell.z + LONGEST_SEARCH];
}

static inline void reach(struct search *search, const struct flow *flow, struct cell cell,
                         int distance, unsigned sides)
{
    struct mark *mark = mark_at(search, flow, cell);

    if (mark->distance == 0) {
        mark->distance = (uint8_t)distance;
        if (is_open(flow, cell))
            search->cells[search->count++] = cell;
    }
    if (mark->distance == distance)
        mark->sides |= (uint8_t)sides;
}

/* Those with the nearest way down, or all four if there is none. The flow's own cell is never one:
 * it rests on a barrier, or else is a source, which is not open. Not inlined, to keep the
 * search off the stack of nested ticks. */
__attribute__((noinline)) static unsigned choose_sides(const struct flow *flow)
{
    struct search search;

    search.count = 0;
    memset(search.marks, 0, sizeof search.marks);
    for (int side = 0; side < SIDE_COUNT; side++)
        reach(&search, flow, cell_add(flow->cell, site_sides[side]), 1, 1U << side);
    for (int distance = 1, first = 0; first < search.count; distance++) {
        int end = search.count;
        unsigned sides = 0;
        for (int i = first; i < end; i++)
            if (!is_barrier(flow, cell_up(search.cells[i], -1)))
                sides |= mark_at(&search, flow, search.cells[i])->sides;
        if (sides)
            return sides;
        for (; first < end; first++)
            for (int side = 0; side < SIDE_COUNT && distance < LONGEST_SEARCH; side++)
                reach(&search, flow, cell_add(search.cells[first], site_sides[side]), distance + 1,
                      mark_at(&search, flow, search.cells[first])->sides);
    }
    return (1U << SIDE_COUNT) - 1;
}

static void spread(const struct flow *flow)
{
    struct site *site = flow->site;
    int level = flow->level >= FALLING ? 1 : flow->level + flow->decay;

    site->flow_sides[flow->is_lava] = choose_sides(flow);
    for (int side = 0; side < SIDE_COUNT && level < FALLING; side++) {
        struct cell next = cell_add(flow->cell, site_sides[side]);
        if (!(site->flow_sides[flow->is_lava] >> side & 1) || !can_enter(flow, next))
            continue;
        if (!flow->is_lava)
            plant_draw_drops(site, site_block(site, next));
        else if (!site_is_air(site, next))
            java_skip(&site->side_random, HISS_DRAWS);
        site_put_loudly(site, next, flow->flowing, level);
    }
}

void liquid_tick(struct site *site, struct cell cell, int flowing)
{
    bool is_lava = flowing == BLOCK_FLOWING_LAVA;
    int decay = is_lava && !site->is_nether ? 2 : 1;
    struct flow flow = {site, cell, flowing, decay, site_data(site, cell), is_lava};
    struct cell below = cell_up(cell, -1);

    find_level(&flow);
    if (can_enter(&flow, below)) /* even from a cell that has dried up, which gives level 7 */
        site_put_loudly(site, below, flowing,
                        flow.level >= FALLING ? flow.level : flow.level + FALLING);
    else if (flow.level == SOURCE || (flow.level != DRY && is_barrier(&flow, below)))
        spread(&flow);
}
