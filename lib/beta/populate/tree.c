/* The four small trees. */
#include "beta/populate/features.h"

#include <stdlib.h>

#include "beta/populate/write.h"
#include "core/maths.h"

/* The data of logs and leaves. Oak is written as PLAIN. */
enum {
    CONIFER = 1,
    BIRCH = 2,
};

enum corners {
    CORNERS_NONE,
    CORNERS_BY_CHANCE,
    CORNERS_DRAWN_BUT_NONE,
};

struct tree {
    struct cell foot;
    int species, height;

    /* The room that it needs: only the trunk's under `bare`, then 1 all round under `crown`, and
     * `spread` from there up. */
    int bare, crown, spread;
};

static bool layer_is_clear(const struct site *site, struct cell centre, int radius)
{
    for (int x = -radius; x <= radius; x++)
        for (int z = -radius; z <= radius; z++)
            if (!site_is_air_or_leaves(site, cell_add(centre, (struct cell){x, 0, z})))
                return false;
    return true;
}

static bool take_root(struct site *site, const struct tree *tree)
{
    if (tree->foot.y + tree->height + 1 >= CHUNK_HEIGHT ||
        !site_is_soil(site, cell_up(tree->foot, -1)))
        return false;
    for (int y = 0; y <= tree->height + 1; y++)
        if (!layer_is_clear(site, cell_up(tree->foot, y),
                            y < tree->bare    ? 0
                            : y < tree->crown ? 1
                                              : tree->spread))
            return false;
    site_put(site, cell_up(tree->foot, -1), BLOCK_DIRT, PLAIN);
    return true;
}

static bool keeps_corner(struct site *site, enum corners corners)
{
    return corners != CORNERS_NONE && !java_one_in(&site->random, 2) &&
           corners == CORNERS_BY_CHANCE;
}

static void put_leaves(struct site *site, const struct tree *tree, int y, int radius,
                       enum corners corners)
{
    for (int x = -radius; x <= radius; x++)
        for (int z = -radius; z <= radius; z++) {
            struct cell cell = cell_add(tree->foot, (struct cell){x, y, z});
            bool is_corner = radius > 0 && abs(x) == radius && abs(z) == radius;
            if ((!is_corner || keeps_corner(site, corners)) &&
                !block_is_full(site_block(site, cell)))
                site_put(site, cell, BLOCK_LEAVES, tree->species);
        }
}

static void put_trunk(struct site *site, const struct tree *tree, int logs)
{
    for (int y = 0; y < logs; y++)
        if (site_is_air_or_leaves(site, cell_up(tree->foot, y)))
            site_put(site, cell_up(tree->foot, y), BLOCK_LOG, tree->species);
}

static void grow_broadleaf(struct site *site, struct cell foot, int species, int least_height)
{
    int height = least_height + java_int(&site->random, 3);
    struct tree tree = {foot, species, height, .bare = 1, .crown = height - 1, .spread = 2};

    if (!take_root(site, &tree))
        return;
    put_leaves(site, &tree, height - 3, 2, CORNERS_BY_CHANCE);
    put_leaves(site, &tree, height - 2, 2, CORNERS_BY_CHANCE);
    put_leaves(site, &tree, height - 1, 1, CORNERS_BY_CHANCE);
    put_leaves(site, &tree, height, 1, CORNERS_DRAWN_BUT_NONE);
    put_trunk(site, &tree, height);
}

void grow_oak(struct site *site, struct cell foot)
{
    grow_broadleaf(site, foot, PLAIN, 4);
}

void grow_birch(struct site *site, struct cell foot)
{
    grow_broadleaf(site, foot, BIRCH, 5);
}

/* A tall trunk under one cone, which is drawn in at its base. */
void grow_pine(struct site *site, struct cell foot)
{
    struct tree tree = {.foot = foot, .species = CONIFER, .height = 7 + java_int(&site->random, 5)};
    int radius = 0;

    tree.bare = tree.crown = tree.height - java_int(&site->random, 2) - 3;
    tree.spread = 1 + java_int(&site->random, tree.height - tree.bare + 1);
    if (!take_root(site, &tree))
        return;
    for (int y = tree.height; y >= tree.bare; y--) {
        put_leaves(site, &tree, y, radius, CORNERS_NONE);
        radius = y == tree.bare + 1 ? radius - 1 : min_int(radius + 1, tree.spread);
    }
    put_trunk(site, &tree, tree.height - 1);
}

/* Tiers of leaves, nearly to the ground. */
void grow_spruce(struct site *site, struct cell foot)
{
    static const uint8_t radii_from_top[2][2][9] = {
        /* by tip, and by spread */
        {{0, 1, 0, 1, 2, 1, 2, 1, 2}, {0, 1, 0, 1, 2, 1, 2, 3, 1}},
        {{1, 0, 1, 2, 1, 2, 1, 2, 1}, {1, 0, 1, 2, 1, 2, 3, 1, 2}},
    };
    struct tree tree = {.foot = foot, .species = CONIFER, .height = 6 + java_int(&site->random, 4)};

    tree.bare = tree.crown = 1 + java_int(&site->random, 2);
    tree.spread = 2 + java_int(&site->random, 2);
    if (!take_root(site, &tree))
        return;
    const uint8_t *radii = radii_from_top[java_int(&site->random, 2)][tree.spread - 2];
    for (int y = tree.height; y >= tree.bare; y--)
        put_leaves(site, &tree, y, radii[tree.height - y], CORNERS_NONE);
    put_trunk(site, &tree, tree.height - java_int(&site->random, 3));
}
