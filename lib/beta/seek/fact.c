#include "beta/seek/fact.h"

#include "beta/biome.h"
#include "beta/block.h"
#include "beta/item.h"
#include "beta/slime.h"
#include "beta/terrain/spawn.h"
#include "core/memory.h"

struct classes sort_classes(enum sort sort)
{
    return sort == SORT_BIOME   ? beta_biome_classes
           : sort == SORT_BLOCK ? block_classes
           : sort == SORT_ITEM  ? item_classes
                                : (struct classes){0};
}

struct candidate candidate_new(enum dimension dimension)
{
    struct scout *scout = scout_new(0, dimension);

    return (struct candidate){.scout = scout, .store = chunk_store_new(scout)};
}

void candidate_change_seed(struct candidate *candidate, int64_t seed)
{
    scout_change_seed(candidate->scout, seed);
    chunk_store_clear(candidate->store);
    candidate->has_spawn = false;
}

void candidate_free(struct candidate *candidate)
{
    chunk_store_free(candidate->store);
    scout_free(candidate->scout);
}

static int64_t seed(struct candidate *candidate, const struct inquiry *inquiry)
{
    (void)inquiry;
    return candidate->scout->seed;
}

static struct place spawn_of(struct candidate *candidate)
{
    if (!candidate->has_spawn)
        candidate->spawn = spawn_find(candidate->scout);
    candidate->has_spawn = true;
    return candidate->spawn;
}

static int64_t spawn_x(struct candidate *candidate, const struct inquiry *inquiry)
{
    (void)inquiry;
    return spawn_of(candidate).x;
}

static int64_t spawn_z(struct candidate *candidate, const struct inquiry *inquiry)
{
    (void)inquiry;
    return spawn_of(candidate).z;
}

static int64_t spawn_at_origin(struct candidate *candidate, const struct inquiry *inquiry)
{
    (void)inquiry;
    return spawn_is_at_origin(candidate->scout);
}

static int64_t slime(struct candidate *candidate, const struct inquiry *inquiry)
{
    return candidate->scout->dimension == DIMENSION_OVERWORLD &&
           is_slime_chunk(candidate->scout->seed, inquiry->area.x / CHUNK_SIDE,
                          inquiry->area.z / CHUNK_SIDE);
}

static int64_t biome(struct candidate *candidate, const struct inquiry *inquiry)
{
    return beta_climate_at_point(scout_climate(candidate->scout), inquiry->area.x, inquiry->area.z)
        .biome;
}

static int64_t biomes(struct candidate *candidate, const struct inquiry *inquiry)
{
    return scout_count_biome(candidate->scout, (int)inquiry->subject, inquiry->area);
}

static int64_t height(struct candidate *candidate, const struct inquiry *inquiry)
{
    return scout_height(candidate->scout, (struct place){inquiry->area.x, inquiry->area.z});
}

static int64_t peak(struct candidate *candidate, const struct inquiry *inquiry)
{
    return scout_peak(candidate->scout, inquiry->area);
}

/* What the finished chunks of an inquiry add up to. */
struct tally {
    const struct inquiry *inquiry;
    int64_t sum;
    struct dungeon_row *spawners; /* `sum` of them */
};

static struct tally tally_chunks(struct candidate *candidate, const struct inquiry *inquiry,
                                 chunk_visit *add)
{
    struct tally tally = {.inquiry = inquiry};

    if (inquiry->low <= inquiry->high)
        chunk_store_visit(candidate->store, inquiry->area, add, &tally);
    return tally;
}

static void take_block(void *context, const struct chunk_state *chunk, struct area part)
{
    struct tally *tally = context;

    tally->sum = chunk->blocks[chunk_index(part.x, tally->inquiry->low, part.z)];
}

/* Above and below the world, the sum stays 0, which is air. */
static int64_t block(struct candidate *candidate, const struct inquiry *inquiry)
{
    return tally_chunks(candidate, inquiry, take_block).sum;
}

static void add_blocks(void *context, const struct chunk_state *chunk, struct area part)
{
    struct tally *tally = context;
    int wanted = (int)tally->inquiry->subject, count = 0;

    for (int x = part.x; x < part.x + part.width; x++)
        for (int z = part.z; z < part.z + part.depth; z++)
            for (int y = tally->inquiry->low; y <= tally->inquiry->high; y++)
                count += chunk->blocks[chunk_index(x, y, z)] == wanted;
    tally->sum += count;
}

static int64_t blocks(struct candidate *candidate, const struct inquiry *inquiry)
{
    return tally_chunks(candidate, inquiry, add_blocks).sum;
}

static void add_spawners(void *context, const struct chunk_state *chunk, struct area part)
{
    struct tally *tally = context;

    (void)part;
    for (size_t i = 0; i < chunk->dungeon_count; i++)
        if (area_holds(tally->inquiry->area, chunk->dungeons[i].x, chunk->dungeons[i].z)) {
            tally->spawners = mem_grow(tally->spawners, tally->sum + 1, sizeof *tally->spawners);
            tally->spawners[tally->sum++] = chunk->dungeons[i];
        }
}

static int64_t dungeons(struct candidate *candidate, const struct inquiry *inquiry)
{
    struct tally tally = tally_chunks(candidate, inquiry, add_spawners);

    mem_free(tally.spawners);
    return tally.sum;
}

static int64_t spawners_within(struct candidate *candidate, const struct inquiry *inquiry)
{
    struct tally tally = tally_chunks(candidate, inquiry, add_spawners);
    int64_t pairs = 0;

    for (int64_t i = 0; i < tally.sum; i++)
        for (int64_t j = 0; j < i; j++)
            pairs += spawner_distance(&tally.spawners[i], &tally.spawners[j]) <= inquiry->subject;
    mem_free(tally.spawners);
    return pairs;
}

static void add_loot(void *context, const struct chunk_state *chunk, struct area part)
{
    struct tally *tally = context;

    (void)part;
    for (size_t i = 0; i < chunk->chest_count; i++) {
        const struct chest_row *slot = &chunk->chests[i];
        if (area_holds(tally->inquiry->area, slot->x, slot->z) &&
            item_class(slot->item, slot->damage) == tally->inquiry->subject)
            tally->sum += slot->count;
    }
}

static int64_t loot(struct candidate *candidate, const struct inquiry *inquiry)
{
    return tally_chunks(candidate, inquiry, add_loot).sum;
}

/* clang-format off */
#define BOX "X0, Z0, X1, Z1"
#define FACT(name, arguments, subject, locus, result, growth) \
    {#name, #name arguments, SORT_##subject, LOCUS_##locus, SORT_##result, GROW_##growth, name}

const struct fact facts[] = {
    /*   name             arguments                         subject locus   result  growth */
    FACT(seed,            "",                               NONE,   NONE,   NUMBER, NOTHING),
    FACT(spawn_x,         "",                               NONE,   NONE,   NUMBER, SPAWN),
    FACT(spawn_z,         "",                               NONE,   NONE,   NUMBER, SPAWN),
    FACT(spawn_at_origin, "",                               NONE,   NONE,   NUMBER, SPAWN_TEST),
    FACT(slime,           "(CHUNK_X, CHUNK_Z)",             NONE,   CHUNK,  NUMBER, NOTHING),
    FACT(biome,           "(X, Z)",                         NONE,   COLUMN, BIOME,  CLIMATE),
    FACT(biomes,          "(\"NAME\", " BOX ")",            BIOME,  BOX,    NUMBER, BIOME_MAPS),
    FACT(height,          "(X, Z)",                         NONE,   COLUMN, NUMBER, COLUMN),
    FACT(peak,            "(" BOX ")",                      NONE,   BOX,    NUMBER, ROCK),
    FACT(block,           "(X, Y, Z)",                      NONE,   BLOCK,  BLOCK,  CHUNKS),
    FACT(blocks,          "(\"NAME\", " BOX " [, Y0, Y1])", BLOCK,  LEVELS, NUMBER, CHUNKS),
    FACT(dungeons,        "(" BOX ")",                      NONE,   BOX,    NUMBER, CHUNKS),
    FACT(spawners_within, "(DISTANCE, " BOX ")",            NUMBER, BOX,    NUMBER, CHUNKS),
    FACT(loot,            "(\"ITEM\", " BOX ")",            ITEM,   BOX,    NUMBER, CHUNKS),
    {0},
};
/* clang-format on */
