#include "beta/seek/store.h"

#include <string.h>

#include "beta/area.h"
#include "beta/caves/carver.h"
#include "beta/populate/populator.h"
#include "beta/schedule.h"
#include "core/memory.h"

enum {
    PATCH_SIDE = 20, /* a larger area is finished a patch at a time */
    MAX_ROW = PATCH_SIDE + 8,
    MAX_CHUNKS = 768,
    TABLE_SLOTS = 2048,
};

_Static_assert((PATCH_SIDE + 4) * MAX_ROW <= MAX_CHUNKS, "a patch and its halo must fit");

struct kept_chunk {
    uint8_t blocks[CHUNK_BLOCKS], data[CHUNK_BLOCKS];
    struct chunk_state state;
    int x, z;
};

struct chunk_store {
    struct scout *scout;
    int count;
    struct kept_chunk *chunks[MAX_CHUNKS]; /* those past `count` are spare, or NULL */
    struct kept_chunk *table[TABLE_SLOTS]; /* the same, hashed by place */
};

struct chunk_store *chunk_store_new(struct scout *scout)
{
    struct chunk_store *store = mem_alloc(1, sizeof *store);

    store->scout = scout;
    return store;
}

void chunk_store_clear(struct chunk_store *store)
{
    if (store->count > 0)
        memset(store->table, 0, sizeof store->table);
    while (store->count > 0)
        chunk_state_free(&store->chunks[--store->count]->state);
}

void chunk_store_free(struct chunk_store *store)
{
    chunk_store_clear(store);
    for (int i = 0; i < MAX_CHUNKS; i++)
        mem_free(store->chunks[i]);
    mem_free(store);
}

/* The slot that has this chunk, or the empty one where it would go. */
static struct kept_chunk **slot_of(struct chunk_store *store, int x, int z)
{
    for (unsigned i = (unsigned)x + (unsigned)z * 45;; i++) {
        struct kept_chunk **slot = &store->table[i % TABLE_SLOTS];
        if (!*slot || ((*slot)->x == x && (*slot)->z == z))
            return slot;
    }
}

static struct chunk_state *state_of(struct chunk_store *store, int x, int z)
{
    return &(*slot_of(store, x, z))->state;
}

struct place chunk_store_place(const struct chunk_state *chunk)
{
    const struct kept_chunk *kept =
        (const void *)((const char *)chunk - offsetof(struct kept_chunk, state));

    return (struct place){kept->x, kept->z};
}

static struct chunk_state *add_chunk(struct chunk_store *store, int x, int z)
{
    struct kept_chunk **spare = &store->chunks[store->count++];

    if (!*spare)
        *spare = mem_alloc_unset(1, sizeof **spare);
    struct kept_chunk *chunk = *slot_of(store, x, z) = *spare;
    chunk->x = x;
    chunk->z = z;
    chunk->state = (struct chunk_state){.blocks = chunk->blocks, .data = chunk->data};
    memset(chunk->data, 0, sizeof chunk->data);
    return &chunk->state;
}

/* The least area around those of these chunks that have yet to be grown. It may be empty. */
static struct area around_missing(struct chunk_store *store, struct area chunks)
{
    struct place first = {INT32_MAX, INT32_MAX}, last = {INT32_MIN, INT32_MIN};

    for (int i = 0; i < chunks.width * chunks.depth; i++) {
        struct place place = area_place(chunks, i);
        if (*slot_of(store, place.x, place.z))
            continue;
        first = (struct place){min_int(first.x, place.x), min_int(first.z, place.z)};
        last = (struct place){max_int(last.x, place.x), max_int(last.z, place.z)};
    }
    if (last.x < first.x)
        return (struct area){0};
    return (struct area){first.x, first.z, last.x - first.x + 1, last.z - first.z + 1};
}

static void grow_row(struct chunk_store *store, struct sweep *sweep, int x, int z, int count)
{
    uint8_t *fresh[MAX_ROW] = {0};
    struct chunk_climate climate;

    sweep_read_row(sweep, z);
    for (int i = 0; i < count; i++) {
        if (*slot_of(store, x + i, z))
            continue;
        struct chunk_state *chunk = add_chunk(store, x + i, z);
        scout_grow_swept(store->scout, sweep, i, (struct place){x + i, z}, &climate, chunk->blocks);
        chunk_state_set_climate(chunk, &climate);
        fresh[i] = chunk->blocks;
    }
    carver_carve_row(scout_carver(store->scout), x, z, count, fresh);
    for (int i = 0; i < count; i++)
        if (fresh[i])
            chunk_state_start(state_of(store, x + i, z), store->scout->dimension);
}

static void grow_carved(struct chunk_store *store, struct area chunks)
{
    struct area missing = around_missing(store, chunks);

    if (missing.width == 0)
        return;
    struct sweep *sweep = sweep_new(scout_landscape(store->scout), missing.x, missing.width);
    for (int z = missing.z; z < missing.z + missing.depth; z++)
        grow_row(store, sweep, missing.x, z, missing.width);
    sweep_free(sweep);
}

static void populate(struct chunk_store *store, const struct populator *populator, int x, int z)
{
    struct chunk_state *site[2][2] = {{state_of(store, x, z), state_of(store, x + 1, z)},
                                      {state_of(store, x, z + 1), state_of(store, x + 1, z + 1)}};

    if (!site[0][0]->is_populated)
        populator_run(populator, x, z, site);
}

/* Whatever has run for earlier areas had all its own forerunners run first, so the order holds. */
static void finish(struct chunk_store *store, struct area chunks)
{
    struct area extent = schedule_blocks_extent(chunks), missing = around_missing(store, extent);
    struct populator populator;

    if (store->count + missing.width * missing.depth > MAX_CHUNKS)
        chunk_store_clear(store);
    grow_carved(store, extent);
    populator_start(&populator, store->scout);
    for (int phase = 0; phase < SCHEDULE_PHASES; phase++)
        for (int i = 0; i < extent.width * extent.depth; i++) {
            struct place place = area_place(extent, i);
            if (schedule_phase(place.x, place.z) == phase &&
                schedule_blocks_need(chunks, place.x, place.z))
                populate(store, &populator, place.x, place.z);
        }
}

void chunk_store_visit(struct chunk_store *store, struct area blocks, chunk_visit *visit,
                       void *context)
{
    struct area chunks = chunks_holding(blocks);

    for (int z = chunks.z; z < chunks.z + chunks.depth; z += PATCH_SIDE)
        for (int x = chunks.x; x < chunks.x + chunks.width; x += PATCH_SIDE) {
            struct area patch = area_overlap(chunks, (struct area){x, z, PATCH_SIDE, PATCH_SIDE});
            finish(store, patch);
            for (int i = 0; i < patch.width * patch.depth; i++) {
                struct place place = area_place(patch, i);
                visit(context, state_of(store, place.x, place.z), chunk_part(place, blocks));
            }
        }
}
