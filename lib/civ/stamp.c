/* Land is stamped in chunks, each the trail of a random walk. Where chunks overlap, it rises. */
#include "civ/stages.h"

#include "civ/sieve.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    START_WEST = 4, /* the box in which walks start */
    START_NORTH = 8,
    CAGE_WEST = 3, /* squares that a walker keeps clear of, at each edge */
    CAGE_NORTH = 3,
    CAGE_EAST = 3,
    CAGE_SOUTH = 4,
    MAX_PILE = 3,        /* more chunks than this make no other terrain */
    SEARCH_SQUARES = 64, /* looked through at once for a gap */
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

/* The chunks piled on each square. Gaps are closed by columns, so these are kept by columns, at
 * x * depth + z. A column and SEARCH_SQUARES of empty squares follow the last. */
struct piles {
    int width, depth;
    uint8_t *at;
    uint8_t *in_chunk; /* 1 for the squares of the chunk in hand */
};

struct box {
    int west, north, east, south;
};

struct walk_dice {
    struct civ_die x, z, steps, heading;
};

/* Marks the squares of one walk: each that it stands on, and those to the east and south. */
static struct box walk_chunk(struct piles piles, struct civ_dice *dice, struct walk_dice dies)
{
    int x = START_WEST + civ_throw(dice, dies.x);
    int z = START_NORTH + civ_throw(dice, dies.z);
    int steps = 1 + civ_throw(dice, dies.steps);
    struct box box = {x, z, x, z};

    do {
        uint8_t *here = &piles.in_chunk[x * piles.depth + z];
        here[0] = here[1] = here[piles.depth] = 1;
        box = (struct box){min_int(box.west, x), min_int(box.north, z), max_int(box.east, x),
                           max_int(box.south, z)};
        struct civ_step step = civ_headings[civ_throw(dice, dies.heading)];
        x += step.x;
        z += step.z;
    } while (--steps > 0 && x >= CAGE_WEST && x < piles.width - CAGE_EAST && z >= CAGE_NORTH &&
             z < piles.depth - CAGE_SOUTH);
    box.east++;
    box.south++;
    return box;
}

/* Adds to each marked pile, a word of them at a time. Returns the land gained, as the rules count
 * it. */
static int pile_chunk(struct piles piles, struct box box, bool overlaps_count)
{
    int gain = 0;

    for (int z = box.north; z <= box.south; z += WORD_SQUARES)
        for (int x = box.west; x <= box.east; x++) {
            int square = x * piles.depth + z;
            uint64_t pile = civ_word_at(&piles.at[square]);
            uint64_t marks = civ_word_at(&piles.in_chunk[square]);
            uint64_t is_land = pile | pile >> 1, is_full = pile & pile >> 1;
            gain += (int)((overlaps_count ? marks : marks & ~is_land) * EACH_BYTE >> 56);
            pile += marks & ~is_full;
            memcpy(&piles.at[square], &pile, sizeof pile);
            memset(&piles.in_chunk[square], 0, WORD_SQUARES);
        }
    return gain;
}

static int stamp_chunks(struct piles piles, struct civ_dice *dice, int target, int chunk_length)
{
    enum civ_rules rules = dice->rules;
    struct walk_dice dies = {
        civ_die(rules, piles.width - START_WEST - rule_sets[rules].start_east),
        civ_die(rules, piles.depth - START_NORTH - rule_sets[rules].start_south),
        civ_die(rules, chunk_length),
        civ_die(rules, CIV_HEADINGS),
    };
    int chunks = 0;

    for (int land = 0, barren = 0; land < target; chunks++) {
        struct box box = walk_chunk(piles, dice, dies);
        int gain = pile_chunk(piles, box, rule_sets[rules].overlaps_count);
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

/* The first crossed block from this square on, or -1. No land touches an edge, so the search may
 * run from one column into the next. A loop with no exit looks at many blocks at a time. */
static int next_crossed(struct piles piles, int square)
{
    for (; square < piles.width * piles.depth; square += SEARCH_SQUARES) {
        const uint8_t *west = &piles.at[square], *east = west + piles.depth;
        uint8_t nearest = 0;
        for (uint8_t z = 0; z < (uint8_t)SEARCH_SQUARES; z++) {
            uint8_t nearness = -is_crossed(west, east, z) & (SEARCH_SQUARES - z);
            nearest = nearness > nearest ? nearness : nearest;
        }
        if (nearest)
            return square + SEARCH_SQUARES - nearest;
    }
    return -1;
}

/* The game flattens three squares of the block, and then steps back a column. It never leaves the
 * map, since no land is stamped in the westmost columns. */
static void close_gaps(struct piles piles, enum civ_rules rules)
{
    for (int square = 0; (square = next_crossed(piles, square)) >= 0;) {
        uint8_t *west = &piles.at[square], *east = west + piles.depth;
        if (rules == CIV_DOS) {
            west[1] = east[0] = east[1] = 1;
            square -= piles.depth;
        } else if (west[0]) {
            west[1] = east[0] = 1;
        } else {
            west[0] = east[1] = 1;
        }
    }
}

/* Turns the columns into rows. A pile has two bits, so a byte holds four that lie side by side. */
static void lay_out(struct piles piles, struct civ_map map, const uint8_t terrain[MAX_PILE + 1])
{
    enum { FOUR = 4, PAIRS = 16 };
    uint32_t pairs[PAIRS], fours[PAIRS * PAIRS];

    for (int i = 0; i < PAIRS; i++)
        pairs[i] = terrain[i % FOUR] | terrain[i / FOUR] << 8;
    for (int east = 0; east < PAIRS; east++)
        for (int west = 0; west < PAIRS; west++)
            fours[east * PAIRS + west] = pairs[west] | pairs[east] << 16;
    for (int west = 0; west < map.width; west += FOUR)
        for (int north = 0; north < map.depth; north += WORD_SQUARES) {
            int x = min_int(west, map.width - FOUR), z = min_int(north, map.depth - WORD_SQUARES);
            uint8_t *to = &map.terrain[z * map.width + x];
            uint64_t rows = 0;
            for (int i = 0; i < FOUR; i++)
                rows |= civ_word_at(&piles.at[(x + i) * map.depth + z]) << 2 * i;
            for (int i = 0; i < WORD_SQUARES; i++, to += map.width)
                memcpy(to, &fours[rows >> 8 * i & UINT8_MAX], FOUR);
        }
}

int civ_stamp(struct civ_map map, struct civ_dice *dice, int land_target, int chunk_length)
{
    size_t room = (size_t)(map.width + 1) * map.depth + SEARCH_SQUARES;
    uint8_t *room_for_both = mem_alloc(room, 2);
    struct piles piles = {map.width, map.depth, room_for_both, room_for_both + room};
    struct civ_dice own = *dice;
    int chunks = stamp_chunks(piles, &own, civ_scale(map, land_target), chunk_length);

    close_gaps(piles, own.rules);
    lay_out(piles, map, rule_sets[own.rules].terrain);
    mem_free(room_for_both);
    *dice = own;
    return chunks;
}
