/* Patches: many tries, scattered about one point. */
#include "beta/populate/features.h"

#include "beta/populate/plants.h"
#include "beta/populate/write.h"

enum {
    SCATTER_ACROSS = 8,
    SCATTER_UP = 4,
    STEPS_PER_SCATTER = 6,

    PATCH_TRIES = 64,
    TALL_GRASS_TRIES = 128,
    DEAD_BUSH_TRIES = 4,
    CACTUS_TRIES = 10,
    CANE_TRIES = 20,
    CANE_SCATTER = 4,
    STEPS_PER_CANE_SCATTER = 4,

    GLOWSTONE_TRIES = 1500,
    GLOWSTONE_DROP = 12,
};

/* No draw of a scatter can take a second step, so the three axes need not wait for each other. */
static inline struct cell scatter(struct site *site, struct cell point)
{
    struct java_random for_x = site->random, for_y = for_x, for_z = for_x;

    java_skip(&for_y, 2);
    java_skip(&for_z, 4);
    java_skip(&site->random, STEPS_PER_SCATTER);
    point.x += java_spread(&for_x, SCATTER_ACROSS);
    point.y += java_spread(&for_y, SCATTER_UP);
    point.z += java_spread(&for_z, SCATTER_ACROSS);
    return point;
}

/* The tries that are worth making: none, with their draws skipped, if all would be in mid air. */
static int tries_near_ground(struct site *site, struct cell point, int tries)
{
    if (point.y - SCATTER_UP < site_top(site))
        return tries;
    java_skip(&site->random, (unsigned)tries * STEPS_PER_SCATTER);
    return 0;
}

/* One test rather than two, since either alone is as likely as not. */
static inline bool is_air_on_something(const struct site *site, struct cell cell)
{
    if (!site_holds(cell) || cell.y == 0)
        return false;
    const uint8_t *block = site_chunk(site, cell)->blocks + site_index(cell);
    return (block[0] << 8 | block[-1]) - 1U < UINT8_MAX;
}

static void sow(struct site *site, struct cell point, int tries, int block, int data)
{
    for (int left = tries_near_ground(site, point, tries); left > 0; left--) {
        struct cell cell = scatter(site, point);
        if (is_air_on_something(site, cell) && plant_is_supported(site, cell, block))
            site_put(site, cell, block, data);
    }
}

void place_flowers(struct site *site, struct cell point, struct material material)
{
    sow(site, point, PATCH_TRIES, material.block, PLAIN);
}

/* Tall grass and dead bushes first sink to the ground. */
void place_brush(struct site *site, struct cell point, struct material material)
{
    while (point.y > 0 && site_is_air_or_leaves(site, point))
        point.y--;
    if (material.block == BLOCK_TALL_GRASS)
        sow(site, point, TALL_GRASS_TRIES, material.block, material.data);
    else
        sow(site, point, DEAD_BUSH_TRIES, material.block, PLAIN);
}

void place_pumpkins(struct site *site, struct cell point, struct material material)
{
    for (int left = tries_near_ground(site, point, PATCH_TRIES); left > 0; left--) {
        struct cell cell = scatter(site, point);
        if (site_block(site, cell_up(cell, -1)) == BLOCK_GRASS && site_is_air(site, cell))
            site_put(site, cell, material.block, java_int(&site->random, 4));
    }
}

void place_fire(struct site *site, struct cell point, struct material material)
{
    for (int try = 0; try < PATCH_TRIES; try++) {
        struct cell cell = scatter(site, point);
        if (is_air_on_something(site, cell) &&
            site_block(site, cell_up(cell, -1)) == BLOCK_NETHERRACK)
            site_put_loudly(site, cell, material.block, PLAIN);
    }
}

/* Only its foot was tested for air, so a stalk can replace what is above it. */
static void build_stalk(struct site *site, struct cell foot, int least_height, int block)
{
    int height = least_height + java_int(&site->random, java_int(&site->random, 3) + 1);

    for (int y = 0; y < height; y++)
        if (plant_is_supported(site, cell_up(foot, y), block))
            site_put(site, cell_up(foot, y), block, PLAIN);
}

void place_cactus(struct site *site, struct cell point, struct material material)
{
    for (int try = 0; try < CACTUS_TRIES; try++) {
        struct cell cell = scatter(site, point);
        if (site_is_air(site, cell))
            build_stalk(site, cell, 1, material.block);
    }
}

static bool may_have_water(const struct site *site, int y)
{
    struct levels water = {0};

    for (int i = 0; i < 4; i++)
        water = levels_either(water, site->chunks[i / 2][i % 2]->water);
    return y >= 0 && levels_from(water, y) & 1;
}

void place_sugar_cane(struct site *site, struct cell point, struct material material)
{
    if (!may_have_water(site, point.y - 1)) {
        java_skip(&site->random, CANE_TRIES * STEPS_PER_CANE_SCATTER);
        return;
    }
    for (int try = 0; try < CANE_TRIES; try++) {
        struct cell cell = point;
        cell.x += java_spread(&site->random, CANE_SCATTER);
        cell.z += java_spread(&site->random, CANE_SCATTER);
        if (site_is_air(site, cell) && site_has_water_beside(site, cell_up(cell, -1)))
            build_stalk(site, cell, 2, material.block);
    }
}

/* It hangs from the roof, and grows only where it would touch itself once. */
void place_glowstone(struct site *site, struct cell point, struct material material)
{
    if (!site_is_air(site, point) || site_block(site, cell_up(point, 1)) != BLOCK_NETHERRACK)
        return;
    site_put_loudly(site, point, material.block, PLAIN);
    for (int try = 0; try < GLOWSTONE_TRIES; try++) {
        struct cell cell = point;
        int touching = 0;
        cell.x += java_spread(&site->random, SCATTER_ACROSS);
        cell.y -= java_int(&site->random, GLOWSTONE_DROP);
        cell.z += java_spread(&site->random, SCATTER_ACROSS);
        if (!site_is_air(site, cell))
            continue;
        for (int i = 0; i < NEIGHBOUR_COUNT; i++)
            touching += site_block(site, cell_add(cell, site_neighbours[i])) == material.block;
        if (touching == 1)
            site_put_loudly(site, cell, material.block, PLAIN);
    }
}
