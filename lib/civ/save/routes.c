#include "civ/save/routes.h"

#include "civ/survey.h"

enum { BLOCK_SIDE = 4, MAX_STEPS = 6, COMPASS_POINTS = 8, NO_ANCHOR = -1 };

static const struct civ_step compass[COMPASS_POINTS] = {
    {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1},
};

static bool is_land(struct civ_map map, int x, int z)
{
    return civ_on_map(map, x, z) && civ_is_surveyed_land(map, x, z);
}

/* The first land among the block's four middle squares. */
static int anchor_of(struct civ_map map, int column, int row)
{
    for (int z = BLOCK_SIDE * row + 1; z <= BLOCK_SIDE * row + 2; z++)
        for (int x = BLOCK_SIDE * column + 1; x <= BLOCK_SIDE * column + 2; x++)
            if (is_land(map, x, z))
                return z * map.width + x;
    return NO_ANCHOR;
}

/* Leaves in each square that it reaches one more than the most steps that it had to spare. */
static void walk(struct civ_map map, int x, int z, int steps, uint8_t *reached)
{
    if (!is_land(map, x, z) || reached[z * map.width + x] > steps)
        return;
    reached[z * map.width + x] = (uint8_t)(steps + 1);
    for (int point = 0; steps > 0 && point < COMPASS_POINTS; point++)
        walk(map, x + compass[point].x, z + compass[point].z, steps - 1, reached);
}

static uint8_t links_of(struct civ_map map, int column, int row)
{
    uint8_t reached[CIV_GAME_WIDTH * CIV_GAME_DEPTH] = {0}, links = 0;
    int anchor = anchor_of(map, column, row);

    if (anchor == NO_ANCHOR)
        return 0;
    walk(map, anchor % map.width, anchor / map.width, MAX_STEPS, reached);
    for (int point = 0; point < COMPASS_POINTS; point++) {
        int other = anchor_of(map, column + compass[point].x, row + compass[point].z);
        if (other != NO_ANCHOR && reached[other])
            links |= (uint8_t)(1 << point);
    }
    return links;
}

void civ_land_routes(struct civ_map map, uint8_t routes[CIV_ROUTE_COLUMNS * CIV_ROUTE_ROWS])
{
    for (int column = 0; column < CIV_ROUTE_COLUMNS; column++)
        for (int row = 0; row < CIV_ROUTE_ROWS; row++)
            *routes++ = links_of(map, column, row);
}
