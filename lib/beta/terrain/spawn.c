#include "beta/terrain/spawn.h"

#include "beta/biome.h"
#include "beta/block.h"
#include "beta/caves/carver.h"
#include "core/maths.h"

enum {
    STRIDE = 64,
    MAX_MOVES = 100000,
};

enum verdict { NO, YES, UNSURE };

/* The game tests the lowest block, from the sea's top up, that has air above it. */
static int footing_level(const uint8_t *column)
{
    int y = SEA_TOP;

    while (y + 1 < CHUNK_HEIGHT && column[y + 1] != BLOCK_AIR)
        y++;
    return y;
}

/* Settles 99 columns in 100 from the noise alone. Only the surface pass makes sand, no pass fills
 * air, and caves take no sand. */
static enum verdict judge_beach(struct scout *scout, struct place place)
{
    struct surface_outlook outlook = surface_outlook_at(scout_surface(scout), place.x, place.z);
    bool is_desert =
        beta_climate_at_point(scout_climate(scout), place.x, place.z).biome == BETA_DESERT;
    struct borehole hole;
    int top = SEA_TOP;

    if ((!outlook.may_be_sandy && !is_desert) || !outlook.may_have_soil)
        return NO;
    scout_bore(scout, place, SEA_TOP, SHORE_TOP + 1, &hole);
    while (top <= SHORE_TOP && borehole_has_rock(&hole, top + 1))
        top++;
    if (top > SHORE_TOP)
        return is_desert ? UNSURE : NO;
    if (!borehole_has_rock(&hole, top))
        return NO; /* water or ice */
    return outlook.has_soil && (outlook.is_sandy || (is_desert && !outlook.may_be_gravelly))
               ? YES
               : UNSURE;
}

/* Caves cost the most. They never uncover sand, and spoil it only by cutting in below. */
static enum verdict judge_uncarved(const uint8_t *column)
{
    int top = footing_level(column);

    if (column[top] != BLOCK_SAND)
        return NO;
    for (int y = SEA_TOP + 1; y < top; y++)
        if (column[y] != BLOCK_SAND && column[y] != BLOCK_SANDSTONE)
            return UNSURE;
    return YES;
}

static enum verdict judge_island(struct scout *scout, struct place place)
{
    struct borehole hole;

    scout_bore(scout, place, SEA_TOP, SEA_TOP + 1, &hole);
    return borehole_has_rock(&hole, SEA_TOP) || borehole_has_rock(&hole, SEA_TOP + 1) ? UNSURE : NO;
}

static bool can_spawn(struct scout *scout, struct place place)
{
    bool is_sky = scout->dimension == DIMENSION_SKY;
    enum verdict verdict = is_sky ? judge_island(scout, place) : judge_beach(scout, place);

    if (verdict != UNSURE)
        return verdict == YES;

    int x = floor_div(place.x, CHUNK_SIDE), z = floor_div(place.z, CHUNK_SIDE);
    uint8_t blocks[CHUNK_BLOCKS];
    const uint8_t *column =
        blocks + chunk_index(place.x - x * CHUNK_SIDE, 0, place.z - z * CHUNK_SIDE);
    scout_grow_uncarved(scout, (struct place){x, z}, blocks);
    verdict = is_sky ? UNSURE : judge_uncarved(column);
    if (verdict != UNSURE)
        return verdict == YES;

    carver_carve_row(scout_carver(scout), x, z, 1, (uint8_t *[]){blocks});
    int footing = column[footing_level(column)];
    return is_sky ? block_is_solid(footing) : footing == BLOCK_SAND;
}

/* Returns false if it finds no place in that many moves. */
static bool wander(struct scout *scout, int max_moves, struct place *place)
{
    struct scout *judge =
        scout->dimension == DIMENSION_NETHER ? scout_new(scout->seed, DIMENSION_OVERWORLD) : scout;
    struct java_random random = java_open((uint64_t)scout->seed);
    int moves = 0;

    for (*place = (struct place){0, 0}; moves <= max_moves && !can_spawn(judge, *place); moves++) {
        place->x += java_spread(&random, STRIDE);
        place->z += java_spread(&random, STRIDE);
    }
    if (judge != scout)
        scout_free(judge);
    return moves <= max_moves;
}

struct place spawn_find(struct scout *scout)
{
    struct place place;

    return wander(scout, MAX_MOVES, &place) ? place : (struct place){0, 0};
}

bool spawn_is_at_origin(struct scout *scout)
{
    struct place place;

    return wander(scout, 0, &place);
}
