/* The big oak: a trunk, with branches that each end in a tuft of leaves. Its sums are made in the
 * world's coordinates, because they round differently far from the origin. */
#include "beta/populate/features.h"

#include <math.h>
#include <stdlib.h>

#include "beta/populate/write.h"
#include "core/maths.h"

#define TRUNK_SHARE 0.618
#define LOWEST_TUFT_SHARE 0.3
#define LOWEST_BRANCH_SHARE 0.2
#define BRANCH_SLOPE 0.381
#define ROUGH_PI 3.14159

enum {
    TUFT_HEIGHT = 5,
    MIN_STUNTED_HEIGHT = 6,
    MIN_BUSHY_HEIGHT = 11,
    MAX_TUFTS = 24,
    CLEAR = -1,
};

struct tuft {
    struct cell base;
    int branch_y; /* where its branch leaves the trunk */
};

struct big_tree {
    struct java_random random;
    struct cell foot;
    int height, trunk_top;
    struct tuft tufts[MAX_TUFTS];
    int tuft_count;
};

/* A line takes one cell for each step along its longest axis. */
struct line {
    struct cell from, span;
    int steps;
};

static struct line line_between(struct cell from, struct cell to)
{
    struct cell span = {to.x - from.x, to.y - from.y, to.z - from.z};

    return (struct line){from, span, max_int(abs(span.x), max_int(abs(span.y), abs(span.z)))};
}

static int along(int origin, int from, int span, int step, int steps, double rounding)
{
    return java_floor(origin + from + step * ((double)span / steps) + rounding) - origin;
}

static struct cell line_cell(const struct site *site, struct line line, int step, double rounding)
{
    return (struct cell){along(site->west, line.from.x, line.span.x, step, line.steps, rounding),
                         along(0, line.from.y, line.span.y, step, line.steps, rounding),
                         along(site->north, line.from.z, line.span.z, step, line.steps, rounding)};
}

/* The steps to the first obstacle, or CLEAR. It rounds down, where logs are laid to the nearest. */
static int probe(const struct site *site, struct cell from, struct cell to)
{
    struct line line = line_between(from, to);

    for (int step = 0; step <= line.steps && line.steps > 0; step++)
        if (!site_is_air_or_leaves(site, line_cell(site, line, step, 0)))
            return step;
    return CLEAR;
}

static void put_logs(struct site *site, struct cell from, struct cell to)
{
    struct line line = line_between(from, to);

    for (int step = 0; step <= line.steps && line.steps > 0; step++)
        site_put(site, line_cell(site, line, step, 0.5), BLOCK_LOG, PLAIN);
}

static struct cell trunk_at(const struct big_tree *tree, int y)
{
    return (struct cell){tree->foot.x, y, tree->foot.z};
}

static void try_tuft(const struct site *site, struct big_tree *tree, int level)
{
    double spread = (float)sqrt(level * (tree->height - level)) / 2;
    double distance = spread * (java_float(&tree->random) + 0.328);
    double angle = java_float(&tree->random) * 2.0 * ROUGH_PI;
    struct cell base = {
        java_floor(distance * portable_sin(angle) + (site->west + tree->foot.x) + 0.5) - site->west,
        tree->foot.y + level - 1,
        java_floor(distance * portable_cos(angle) + (site->north + tree->foot.z) + 0.5) -
            site->north,
    };

    if (probe(site, base, cell_up(base, TUFT_HEIGHT)) != CLEAR)
        return;
    int east = base.x - tree->foot.x, south = base.z - tree->foot.z;
    int branch_y =
        min_int((int)(base.y - sqrt(east * east + south * south) * BRANCH_SLOPE), tree->trunk_top);
    if (probe(site, trunk_at(tree, branch_y), base) == CLEAR)
        tree->tufts[tree->tuft_count++] = (struct tuft){base, branch_y};
}

static void plan_tufts(const struct site *site, struct big_tree *tree)
{
    int level = tree->height - TUFT_HEIGHT;

    tree->trunk_top = tree->foot.y + (int)(tree->height * TRUNK_SHARE);
    tree->tufts[tree->tuft_count++] = (struct tuft){cell_up(tree->foot, level), tree->trunk_top};
    for (; level >= tree->height * LOWEST_TUFT_SHARE; level--) {
        try_tuft(site, tree, level);
        if (tree->height >= MIN_BUSHY_HEIGHT)
            try_tuft(site, tree, level);
    }
}

static void put_tuft(struct site *site, struct cell base)
{
    for (int y = 0; y < TUFT_HEIGHT; y++) {
        bool is_end = y == 0 || y == TUFT_HEIGHT - 1;
        int radius = is_end ? 1 : 2;
        for (int x = -radius; x <= radius; x++)
            for (int z = -radius; z <= radius; z++) {
                struct cell cell = cell_add(base, (struct cell){x, y, z});
                if (abs(x) + abs(z) < 2 * radius && site_is_air(site, cell))
                    site_put(site, cell, BLOCK_LEAVES, PLAIN);
            }
    }
}

void grow_big_tree(struct site *site, struct cell foot)
{
    struct big_tree tree = {.random = java_open(java_long(&site->random)), .foot = foot};

    tree.height = 5 + java_int(&tree.random, 12);
    if (!site_is_soil(site, cell_up(foot, -1)))
        return;
    int headroom = probe(site, foot, cell_up(foot, tree.height - 1));
    if (headroom != CLEAR && headroom < MIN_STUNTED_HEIGHT)
        return;
    if (headroom != CLEAR)
        tree.height = headroom;

    plan_tufts(site, &tree);
    for (int i = 0; i < tree.tuft_count; i++)
        put_tuft(site, tree.tufts[i].base);
    put_logs(site, foot, trunk_at(&tree, tree.trunk_top));
    for (int i = 0; i < tree.tuft_count; i++)
        if (tree.tufts[i].branch_y - foot.y >= tree.height * LOWEST_BRANCH_SHARE)
            put_logs(site, trunk_at(&tree, tree.tufts[i].branch_y), tree.tufts[i].base);
}
