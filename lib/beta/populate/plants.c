#include "beta/populate/plants.h"

enum {
    MIN_LIGHT_FOR_PLANTS = 8,
    MAX_LIGHT_FOR_MUSHROOMS = 12,
    DRAWS_TO_PLACE_ITEM = 3,
};

static bool has_light(struct site *site, struct cell cell)
{
    return site_sky_light(site, cell) >= MIN_LIGHT_FOR_PLANTS || cell.y >= site_height(site, cell);
}

static bool stands_clear(const struct site *site, struct cell cell)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        if (site_is_solid(site, cell_add(cell, site_sides[side])))
            return false;
    return true;
}

bool plant_is_supported(struct site *site, struct cell cell, int block)
{
    struct cell below = cell_up(cell, -1);
    int ground = site_block(site, below);

    switch (block) {
    case BLOCK_TALL_GRASS:
    case BLOCK_DANDELION:
    case BLOCK_ROSE:
        return site_is_soil(site, below) && has_light(site, cell);
    case BLOCK_DEAD_BUSH:
        return ground == BLOCK_SAND && has_light(site, cell);
    case BLOCK_BROWN_MUSHROOM:
    case BLOCK_RED_MUSHROOM:
        return cell.y < CHUNK_HEIGHT && block_is_full(ground) &&
               site_sky_light(site, cell) <= MAX_LIGHT_FOR_MUSHROOMS;
    case BLOCK_SNOW_LAYER:
        return block_is_full(ground);
    case BLOCK_CACTUS:
        return (ground == BLOCK_CACTUS || ground == BLOCK_SAND) && stands_clear(site, cell);
    case BLOCK_SUGAR_CANE:
        return ground == BLOCK_SUGAR_CANE ||
               (site_is_soil(site, below) && site_has_water_beside(site, below));
    default:
        return true;
    }
}

void plant_draw_drops(struct site *site, int block)
{
    struct java_random *random = &site->side_random;

    switch (block) {
    case BLOCK_DANDELION:
    case BLOCK_ROSE:
    case BLOCK_BROWN_MUSHROOM:
    case BLOCK_RED_MUSHROOM:
    case BLOCK_CACTUS:
    case BLOCK_SUGAR_CANE:
        java_skip(random, 1 + DRAWS_TO_PLACE_ITEM);
        break;
    case BLOCK_TALL_GRASS:
        java_skip(random, 1);
        if (java_one_in(random, 8)) /* seeds */
            java_skip(random, DRAWS_TO_PLACE_ITEM);
        break;
    case BLOCK_DEAD_BUSH:
        java_skip(random, 1);
        break;
    default:
        break;
    }
}
