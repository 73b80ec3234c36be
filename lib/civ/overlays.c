#include "civ/overlays.h"

enum {
    BLOCK_SIDE = 4, /* each block of squares has one special, and every other block a hut */
    BLOCK_SQUARES = BLOCK_SIDE * BLOCK_SIDE,
    MIX_PER_COLUMN = 13, /* how far the special moves from one block to the next */
    MIX_PER_ROW = 11,
    HUT_OFFSET = BLOCK_SQUARES / 2,
    SHIELD_PERIOD = 4, /* of so many diagonals, the first and the last have shields */
};

/* No branch, so that a row is done many squares at a time. */
static inline int overlays_of(uint8_t terrain, unsigned seed, bool seeded, unsigned x, unsigned z)
{
    unsigned place = BLOCK_SIDE * (x % BLOCK_SIDE) + z % BLOCK_SIDE;
    unsigned mix = MIX_PER_COLUMN * (x / BLOCK_SIDE) + MIX_PER_ROW * (z / BLOCK_SIDE) + seed;
    bool special = seeded & (place == mix % BLOCK_SQUARES);
    bool hut =
        seeded & (place == (mix + HUT_OFFSET) % (2 * BLOCK_SQUARES)) & (terrain != CIV_OCEAN);
    bool is_grassy = (terrain == CIV_GRASSLAND) | (terrain == CIV_RIVER);
    bool shield = is_grassy & ((x + z + 1) % SHIELD_PERIOD < 2);

    return special * CIV_SPECIAL + hut * CIV_HUT + shield * CIV_SHIELD;
}

static bool row_is_seeded(struct civ_map map, int seed, int z)
{
    return seed != CIV_NO_SEED && !civ_is_polar(map, z);
}

int civ_overlays_at(struct civ_map map, int seed, int x, int z)
{
    return overlays_of(map.terrain[z * map.width + x], seed, row_is_seeded(map, seed, z), x, z);
}

void civ_overlays(struct civ_map map, int seed, uint8_t *overlays)
{
    for (int z = 0; z < map.depth; z++) {
        const uint8_t *terrain = &map.terrain[z * map.width];
        uint8_t *row = &overlays[z * map.width];
        bool seeded = row_is_seeded(map, seed, z);
        for (int x = 0; x < map.width; x++)
            row[x] = (uint8_t)overlays_of(terrain[x], seed, seeded, x, z);
    }
}

enum civ_special civ_special_of(enum civ_terrain terrain, int overlays)
{
    static const enum civ_special specials[CIV_TERRAINS] = {
        [CIV_DESERT] = CIV_OASIS, [CIV_PLAINS] = CIV_HORSES,  [CIV_FOREST] = CIV_GAME,
        [CIV_HILLS] = CIV_COAL,   [CIV_MOUNTAINS] = CIV_GOLD, [CIV_TUNDRA] = CIV_GAME,
        [CIV_ARCTIC] = CIV_SEALS, [CIV_SWAMP] = CIV_OIL,      [CIV_JUNGLE] = CIV_GEMS,
        [CIV_OCEAN] = CIV_FISH,
    };

    return overlays & CIV_SPECIAL ? specials[terrain] : CIV_NO_SPECIAL;
}
