#include "beta/populate/liquid.h"

#include "beta/populate/plants.h"
#include "beta/populate/write.h"

enum {
    SOURCE = 0,
    FALLING = 8,
    DRY = -1,
    WEAKEST_TO_HARDEN = 4,
    STILL_FROM_FLOWING = BLOCK_WATER - BLOCK_FLOWING_WATER, /* and likewise for lava */
    LONGEST_SEARCH = 4, /* steps beyond a side, in search of a way down */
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

/* The fewest steps from `cell`, which was entered through `side`, to a way down. If that is more
 * than `most`, the answer is some number that is too. */
static int steps_to_hole(const struct flow *flow, struct cell cell, int side, int most)
{
    int fewest = most + 1;

    if (is_barrier(flow, cell) || level_at(flow, cell) == SOURCE)
        return fewest;
    if (!is_barrier(flow, cell_up(cell, -1)))
        return 0;
    for (int next = 0; next < SIDE_COUNT && fewest > 1; next++)
        if (next != (side ^ 1))
            fewest = 1 + steps_to_hole(flow, cell_add(cell, site_sides[next]), next, fewest - 2);
    return fewest;
}

/* Those with the nearest way down, or all four if there is none. */
static unsigned choose_sides(const struct flow *flow)
{
    for (int most = 0; most <= LONGEST_SEARCH; most++) {
        unsigned sides = 0;
        for (int side = 0; side < SIDE_COUNT; side++)
            if (steps_to_hole(flow, cell_add(flow->cell, site_sides[side]), side, most) <= most)
                sides |= 1U << side;
        if (sides)
            return sides;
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
