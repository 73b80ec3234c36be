/* A spring is a source set in rock with one way out. It flows at once, as far as it can. */
#include "beta/populate/features.h"

#include "beta/populate/liquid.h"
#include "beta/populate/write.h"

static void run_spring(struct site *site, struct cell cell, int flowing)
{
    site_put_loudly(site, cell, flowing, PLAIN);
    site->spring_runs = true;
    liquid_tick(site, cell, flowing);
    site->spring_runs = false;
}

/* Whether the cell is under rock, and could itself be dug. */
static bool is_roofed(const struct site *site, struct cell cell, int rock)
{
    return site_block(site, cell_up(cell, 1)) == rock &&
           (site_block(site, cell) == rock || site_is_air(site, cell));
}

void place_spring(struct site *site, struct cell point, struct material material)
{
    if (site_count_sides(site, point, BLOCK_AIR) == 1 &&
        site_count_sides(site, point, BLOCK_STONE) == 3 &&
        site_block(site, cell_up(point, -1)) == BLOCK_STONE && is_roofed(site, point, BLOCK_STONE))
        run_spring(site, point, material.block);
}

/* Its way out may be downward. */
void place_nether_spring(struct site *site, struct cell point, struct material material)
{
    int below = site_block(site, cell_up(point, -1));

    if (site_count_sides(site, point, BLOCK_AIR) + (below == BLOCK_AIR) == 1 &&
        site_count_sides(site, point, BLOCK_NETHERRACK) + (below == BLOCK_NETHERRACK) == 4 &&
        is_roofed(site, point, BLOCK_NETHERRACK))
        run_spring(site, point, material.block);
}
