/* Land is stamped in chunks, each the trail of a random walk. Where chunks overlap, it rises. */
#include "civ/stages.h"

#include "core/memory.h"

enum {
    START_WEST = 4, /* the box in which walks start */
    START_NORTH = 8,
    CAGE_WEST = 3, /* squares that a walker keeps clear of, at each edge */
    CAGE_NORTH = 3,
    CAGE_EAST = 3,
    CAGE_SOUTH = 4,
    STAMP_SQUARES = 3,
    MAX_PILE = 3, /* more chunks than this make no other terrain */
    IN_CHUNK = 4, /* a flag on a pile */
    MAX_BARREN_CHUNKS = 4096,
};

static const struct {
    int start_east, start_south; /* squares beyond the starting box */
    bool overlaps_count;
    uint8_t terrain[MAX_PILE + 1];
} rule_sets[] = {
    [CIV_ARTICLE] = {8, 16, false, {CIV_OCEAN, CIV_PLAINS, CIV_MOUNTAINS, CIV_HILLS}},
    [CIV_DOS] = {4, 8, true, {CIV_OCEAN, CIV_PLAINS, CIV_HILLS, CIV_MOUNTAINS}},
};

/* The chunks piled on each square. Gaps are closed by columns, so these are kept by columns. */
struct piles {
    int width, depth;
    uint8_t *at; /* x * depth + z */
};

/* Flags and lists the squares of one walk, many more than once. Returns the list's length. */
static int walk_chunk(struct piles piles, struct civ_dice *dice, int chunk_length, int *squares)
{
    int start_width = piles.width - START_WEST - rule_sets[dice->rules].start_east;
    int start_depth = piles.depth - START_NORTH - rule_sets[dice->rules].start_south;
    int x = START_WEST + civ_roll(dice, start_width);
    int z = START_NORTH + civ_roll(dice, start_depth);
    int steps = 1 + civ_roll(dice, chunk_length);
    const int stamp[STAMP_SQUARES] = {0, piles.depth, 1};
    int count = 0;

    do {
        for (int i = 0; i < STAMP_SQUARES; i++) {
            int square = x * piles.depth + z + stamp[i];
            squares[count++] = square;
            piles.at[square] |= IN_CHUNK;
        }
        struct civ_step step = civ_headings[civ_roll(dice, CIV_HEADINGS)];
        x += step.x;
        z += step.z;
    } while (--steps > 0 && x >= CAGE_WEST && x < piles.width - CAGE_EAST && z >= CAGE_NORTH &&
             z < piles.depth - CAGE_SOUTH);
    return count;
}

/* Adds to each flagged pile once. Returns the land gained, as the rules count it. Whether a square
 * is a repeat would be a coin toss for a branch, so a table clears the flag and raises the pile. */
static int pile_chunk(struct piles piles, const int *squares, int count, bool overlaps_count)
{
    static const uint8_t piled[2 * IN_CHUNK] = {0, 1, 2, MAX_PILE, 1, 2, MAX_PILE, MAX_PILE};
    unsigned piles_that_count = overlaps_count ? IN_CHUNK : 1;
    int gain = 0;

    for (int i = 0; i < count; i++) {
        unsigned pile = piles.at[squares[i]];
        gain += pile - IN_CHUNK < piles_that_count; /* without the flag, this wraps */
        piles.at[squares[i]] = piled[pile];
    }
    return gain;
}

static int stamp_chunks(struct piles piles, struct civ_dice *dice, int target, int chunk_length)
{
    int squares[STAMP_SQUARES * CIV_MAX_CHUNK_LENGTH];
    int chunks = 0;

    for (int land = 0, barren = 0; land < target; chunks++) {
        int count = walk_chunk(piles, dice, chunk_length, squares);
        int gain = pile_chunk(piles, squares, count, rule_sets[dice->rules].overlaps_count);
        land += gain;
        barren = gain ? 0 : barren + 1;
        if (barren == MAX_BARREN_CHUNKS)
            return -1;
    }
    return chunks;
}

/* Whether land meets land, and sea meets sea, only at the middle of a 2 x 2 block. */
static bool is_crossed(const uint8_t *west, const uint8_t *east, int z)
{
    bool north_west = west[z], south_west = west[z + 1];
    bool north_east = east[z], south_east = east[z + 1];

    return (north_west == south_east) & (north_east == south_west) & (north_west != north_east);
}

/* The first crossed block from row z down, or -1. Most columns have none, which a loop with no
 * exit finds out many rows at a time. */
static int next_crossed(const uint8_t *west, const uint8_t *east, int z, int depth)
{
    uint8_t any = 0;

    for (int row = z; row < depth - 1; row++)
        any |= is_crossed(west, east, row);
    if (!any)
        return -1;
    while (!is_crossed(west, east, z))
        z++;
    return z;
}

static void close_gaps_article(struct piles piles)
{
    for (int x = 0; x < piles.width - 1; x++) {
        uint8_t *west = &piles.at[x * piles.depth], *east = west + piles.depth;
        for (int z = 0; (z = next_crossed(west, east, z, piles.depth)) >= 0;) {
            if (west[z])
                west[z + 1] = east[z] = 1;
            else
                west[z] = east[z + 1] = 1;
        }
    }
}

/* The game flattens three squares of the block, and then steps back a column. It never leaves the
 * map, since no land is stamped in the westmost columns. */
static void close_gaps_dos(struct piles piles)
{
    for (int x = 1, z = 1; x < piles.width - 1;) {
        uint8_t *west = &piles.at[x * piles.depth], *east = west + piles.depth;
        z = next_crossed(west, east, z, piles.depth);
        if (z >= 0) {
            west[z + 1] = east[z] = east[z + 1] = 1;
            x--;
        } else {
            x++;
            z = 1;
        }
    }
}

int civ_stamp(struct civ_map map, struct civ_dice *dice, int land_target, int chunk_length)
{
    struct piles piles = {map.width, map.depth, mem_alloc((size_t)map.width, (size_t)map.depth)};
    struct civ_dice own = *dice;
    int chunks = stamp_chunks(piles, &own, civ_scale(map, land_target), chunk_length);
    const uint8_t *terrain = rule_sets[own.rules].terrain;

    if (own.rules == CIV_DOS)
        close_gaps_dos(piles);
    else
        close_gaps_article(piles);
    for (int z = 0; z < map.depth; z++)
        for (int x = 0; x < map.width; x++)
            map.terrain[z * map.width + x] = terrain[piles.at[x * map.depth + z]];
    mem_free(piles.at);
    *dice = own;
    return chunks;
}
