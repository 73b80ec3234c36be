#include "beta/save/tile_entities.h"

#include <string.h>

#include "beta/block.h"
#include "beta/chunk.h"
#include "core/memory.h"

/* A list's count comes before its compounds, so they gather here. */
struct gathering {
    struct text compounds;
    size_t count;
};

static void put_list(struct text *nbt, const char *name, struct gathering *list)
{
    nbt_begin_list(nbt, name, list->count);
    text_add_bytes(nbt, list->compounds.bytes, list->compounds.length);
    text_free(&list->compounds);
}

/* Adds `old`, which may be missing, with the changes, and frees those. */
static void gather(struct gathering *list, struct nbt_compound old, struct text *changes)
{
    nbt_copy(&list->compounds, old, changes);
    list->count++;
    if (changes)
        text_free(changes);
}

/* A stack that is still of the same item keeps its other tags, such as a later game's spells. The
 * slots beyond a chest's usual ones are in no table, and stay as they are. */
static void put_items(struct text *nbt, struct furnishings chest, struct nbt_compound old_chest)
{
    struct nbt_compound old_stacks[CHEST_SLOTS] = {{0}};
    struct nbt_list old = nbt_get_list(old_chest, "Items");
    struct gathering items = {0};

    for (struct nbt_compound stack; nbt_next(&old, &stack);) {
        uint8_t slot = (uint8_t)nbt_get_integer(stack, NBT_BYTE, "Slot");
        if (slot < CHEST_SLOTS)
            old_stacks[slot] = stack;
        else
            gather(&items, stack, NULL);
    }
    for (size_t i = 0; i < chest.count; i++) {
        const struct chest_row *row = &chest.list[i].row;
        struct nbt_compound stack = old_stacks[row->slot];
        struct text tags = {0};
        if (nbt_get_integer(stack, NBT_SHORT, "id") != row->item)
            stack.members = NULL;
        nbt_put_integer(&tags, NBT_BYTE, "Slot", row->slot);
        nbt_put_integer(&tags, NBT_SHORT, "id", row->item);
        nbt_put_integer(&tags, NBT_BYTE, "Count", row->count);
        nbt_put_integer(&tags, NBT_SHORT, "Damage", row->damage);
        gather(&items, stack, &tags);
    }
    put_list(nbt, "Items", &items);
}

static void put_contents(struct text *tags, struct furnishings held, int block,
                         struct nbt_compound old)
{
    if (block == BLOCK_CHEST)
        put_items(tags, held, old);
    else
        nbt_put_string(tags, "EntityId", mob_classes.names[held.list->mob]);
}

static void gather_new(struct gathering *list, const struct furnishings *now, int index)
{
    struct spot spot = furnishing_spot(now->area, index);
    int block = now->blocks[index];
    struct text tags = {0};

    nbt_put_string(&tags, "id", block == BLOCK_CHEST ? "Chest" : "MobSpawner");
    nbt_put_integer(&tags, NBT_INT, "x", spot.x);
    nbt_put_integer(&tags, NBT_INT, "y", spot.y);
    nbt_put_integer(&tags, NBT_INT, "z", spot.z);
    put_contents(&tags, furnishings_at(now, index), block, (struct nbt_compound){0});
    if (block == BLOCK_SPAWNER)
        nbt_put_integer(&tags, NBT_SHORT, "Delay", NEW_SPAWNER_DELAY_TICKS);
    gather(list, (struct nbt_compound){0}, &tags);
}

/* Every new chest has an entity, even one that is empty and so has no row. `before` and
 * `has_entity`, which are by block, are NULL for a new chunk. */
static void gather_all_new(struct gathering *list, const struct furnishings *now,
                           const uint8_t *before, const bool *has_entity)
{
    const uint8_t *end = now->blocks + CHUNK_BLOCKS;

    for (const uint8_t *at = now->blocks; (at = memchr(at, BLOCK_CHEST, end - at)); at++) {
        int index = (int)(at - now->blocks);
        if (!before || before[index] != BLOCK_CHEST ||
            (!has_entity[index] && furnishings_at(now, index).count > 0))
            gather_new(list, now, index);
    }
    for (size_t i = 0; i < now->count; i++) {
        int index = now->list[i].index;
        if (now->blocks[index] == BLOCK_SPAWNER && !(has_entity && has_entity[index]))
            gather_new(list, now, index);
    }
}

void tile_entities_put(struct text *nbt, const struct furnishings *now)
{
    struct gathering list = {0};

    gather_all_new(&list, now, NULL, NULL);
    put_list(nbt, "TileEntities", &list);
}

/* Blocks of one kind have the same entity. */
static int kind_of(int block)
{
    return block == BLOCK_LIT_FURNACE ? BLOCK_FURNACE
           : block == BLOCK_WALL_SIGN ? BLOCK_SIGN
                                      : block;
}

static bool hold_the_same(struct furnishings one, struct furnishings other)
{
    for (size_t i = 0; i < one.count && one.count == other.count; i++) {
        const struct furnishing *a = &one.list[i], *b = &other.list[i];
        if (a->mob != b->mob || a->row.slot != b->row.slot || a->row.item != b->row.item ||
            a->row.count != b->row.count || a->row.damage != b->row.damage)
            return false;
    }
    return one.count == other.count;
}

void tile_entities_update(struct text *nbt, const struct furnishings *now, bool may_empty_chests,
                          struct nbt_compound level, const uint8_t *before)
{
    struct furnishings then = {.area = now->area, .blocks = before};
    struct nbt_list old = nbt_get_list(level, "TileEntities");
    bool *has_entity = mem_alloc(CHUNK_BLOCKS, sizeof *has_entity);
    struct gathering list = {0};
    size_t old_count = old.remaining, untouched = 0;

    furnishings_from_entities(&then, level);
    for (struct nbt_compound entity; nbt_next(&old, &entity);) {
        int index = furnishing_index(now->area, furnishing_entity_spot(entity));
        struct text changes = {0};
        if (index >= 0) {
            int block = now->blocks[index];
            struct furnishings held = furnishings_at(now, index);
            if (kind_of(block) != kind_of(before[index]))
                continue;
            if (!hold_the_same(held, furnishings_at(&then, index)) &&
                (held.count > 0 || (block == BLOCK_CHEST && may_empty_chests)))
                put_contents(&changes, held, block, entity);
            has_entity[index] = true;
        }
        untouched += changes.length == 0;
        gather(&list, entity, &changes);
    }
    gather_all_new(&list, now, before, has_entity);
    if (untouched < old_count || list.count > old_count)
        put_list(nbt, "TileEntities", &list);
    text_free(&list.compounds);
    mem_free(has_entity);
    mem_free(then.list);
}
