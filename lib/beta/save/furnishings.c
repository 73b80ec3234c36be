#include "beta/save/furnishings.h"

#include <stdlib.h>
#include <string.h>

#include "beta/block.h"
#include "beta/records.h"
#include "core/memory.h"

enum {
    NEW_SPAWNER_DELAY_TICKS = 20,
    MAX_WORD_BYTES = 32,
};

/* A spawner's mob, or one slot of a chest. */
struct furnishing {
    int index;    /* of its block in the chunk */
    size_t order; /* of two for one block and slot, the later wins */
    struct chest_row row;
    uint8_t mob;
};

struct furnishings {
    struct area area;
    const uint8_t *blocks;
    struct furnishing *list;
    size_t count;
};

static void add(struct furnishings *all, enum block block, struct chest_row row, uint8_t mob)
{
    if (!area_holds(all->area, row.x, row.z) || row.y < 0 || row.y >= CHUNK_HEIGHT ||
        row.slot >= CHEST_SLOTS)
        return;

    int index = chunk_index(row.x - all->area.x, row.y, row.z - all->area.z);
    if (all->blocks[index] != block)
        return;
    all->list = mem_grow(all->list, all->count + 1, sizeof *all->list);
    all->list[all->count] = (struct furnishing){index, all->count, row, mob};
    all->count++;
}

static int key_of(const struct furnishing *one)
{
    return one->index * CHEST_SLOTS + one->row.slot;
}

static int by_key(const void *left, const void *right)
{
    const struct furnishing *a = left, *b = right;

    if (key_of(a) != key_of(b))
        return key_of(a) - key_of(b);
    return (a->order > b->order) - (a->order < b->order);
}

static void put_in_order(struct furnishings *all)
{
    size_t kept = 0;

    if (all->count > 1)
        qsort(all->list, all->count, sizeof *all->list, by_key);
    for (size_t i = 0; i < all->count; i++)
        if (i + 1 == all->count || key_of(&all->list[i]) != key_of(&all->list[i + 1]))
            all->list[kept++] = all->list[i];
    all->count = kept;
}

static void gather_from_tables(struct furnishings *all, const struct tile *tile)
{
    size_t count;

    struct dungeon_row *dungeons = contents_rows(tile, "dungeons", &dungeon_layout, &count);
    for (size_t i = 0; i < count; i++) {
        struct chest_row place = {.x = dungeons[i].x, .y = dungeons[i].y, .z = dungeons[i].z};
        add(all, BLOCK_SPAWNER, place, dungeons[i].mob);
    }
    mem_free(dungeons);

    struct chest_row *chests = contents_rows(tile, "chests", &chest_layout, &count);
    for (size_t i = 0; i < count; i++)
        add(all, BLOCK_CHEST, chests[i], 0);
    mem_free(chests);
    put_in_order(all);
}

static void put_place(struct text *nbt, const char *id, struct area area, int index)
{
    nbt_put_string(nbt, "id", id);
    nbt_put_integer(nbt, NBT_INT, "x", area.x + index / CHUNK_HEIGHT / CHUNK_SIDE);
    nbt_put_integer(nbt, NBT_INT, "y", index % CHUNK_HEIGHT);
    nbt_put_integer(nbt, NBT_INT, "z", area.z + index / CHUNK_HEIGHT % CHUNK_SIDE);
}

static void put_item(struct text *nbt, const struct chest_row *item)
{
    nbt_put_integer(nbt, NBT_BYTE, "Slot", item->slot);
    nbt_put_integer(nbt, NBT_SHORT, "id", item->item);
    nbt_put_integer(nbt, NBT_BYTE, "Count", item->count);
    nbt_put_integer(nbt, NBT_SHORT, "Damage", item->damage);
    nbt_end(nbt);
}

/* Every chest block has an entity, even one that is empty and so has no row. Returns how many. */
static size_t put_chests(struct text *nbt, const struct furnishings *all)
{
    const uint8_t *end = all->blocks + CHUNK_BLOCKS;
    size_t chests = 0, next = 0;

    for (const uint8_t *at = all->blocks; (at = memchr(at, BLOCK_CHEST, end - at)); at++) {
        int index = (int)(at - all->blocks);
        while (next < all->count && all->list[next].index < index)
            next++;
        size_t first = next;
        while (next < all->count && all->list[next].index == index)
            next++;

        put_place(nbt, "Chest", all->area, index);
        nbt_begin_list(nbt, "Items", next - first);
        for (size_t i = first; i < next; i++)
            put_item(nbt, &all->list[i].row);
        nbt_end(nbt);
        chests++;
    }
    return chests;
}

static size_t put_spawners(struct text *nbt, const struct furnishings *all)
{
    size_t spawners = 0;

    for (size_t i = 0; i < all->count; i++) {
        const struct furnishing *one = &all->list[i];
        if (all->blocks[one->index] != BLOCK_SPAWNER)
            continue;
        put_place(nbt, "MobSpawner", all->area, one->index);
        nbt_put_string(nbt, "EntityId", mob_classes.names[one->mob]);
        nbt_put_integer(nbt, NBT_SHORT, "Delay", NEW_SPAWNER_DELAY_TICKS);
        nbt_end(nbt);
        spawners++;
    }
    return spawners;
}

void furnishings_encode(const struct tile *tile, const struct contents *chunk, struct text *nbt)
{
    struct furnishings all = {.area = chunk->area, .blocks = chunk->blocks};
    struct text entities = {0};

    gather_from_tables(&all, tile);
    size_t count = put_chests(&entities, &all);
    count += put_spawners(&entities, &all);
    nbt_begin_list(nbt, "TileEntities", count);
    text_add_bytes(nbt, text_string(&entities), entities.length);
    text_free(&entities);
    mem_free(all.list);
}

static void gather_from_entity(struct furnishings *all, struct nbt_compound entity)
{
    struct chest_row row = {0};
    char word[MAX_WORD_BYTES];

    row.x = (int32_t)nbt_get_integer(entity, NBT_INT, "x");
    row.y = (int32_t)nbt_get_integer(entity, NBT_INT, "y");
    row.z = (int32_t)nbt_get_integer(entity, NBT_INT, "z");
    nbt_get_word(entity, "id", word, sizeof word);

    if (strcmp(word, "MobSpawner") == 0) {
        nbt_get_word(entity, "EntityId", word, sizeof word);
        int mob = classes_find(mob_classes, word);
        if (mob >= 0)
            add(all, BLOCK_SPAWNER, row, (uint8_t)mob);
    } else if (strcmp(word, "Chest") == 0) {
        struct nbt_list items = nbt_get_list(entity, "Items");
        for (struct nbt_compound item; nbt_next(&items, &item);) {
            row.slot = (uint8_t)nbt_get_integer(item, NBT_BYTE, "Slot");
            row.item = (int16_t)nbt_get_integer(item, NBT_SHORT, "id");
            row.count = (uint8_t)nbt_get_integer(item, NBT_BYTE, "Count");
            row.damage = (int16_t)nbt_get_integer(item, NBT_SHORT, "Damage");
            add(all, BLOCK_CHEST, row, 0);
        }
    }
}

static void add_row(struct tile *tile, const char *name, const struct layout *layout,
                    const void *row)
{
    struct table *table = tile_find_table(tile, name);

    if (table)
        table_append(table, layout, row, 1);
    else
        tile_add_table(tile, name, layout, row, 1);
}

void furnishings_decode(struct nbt_compound level, const uint8_t *blocks, struct tile *tile)
{
    struct furnishings all = {.area = tile->area, .blocks = blocks};
    struct nbt_list entities = nbt_get_list(level, "TileEntities");

    for (struct nbt_compound entity; nbt_next(&entities, &entity);)
        gather_from_entity(&all, entity);
    put_in_order(&all);

    for (size_t i = 0; i < all.count; i++) {
        const struct furnishing *one = &all.list[i];
        struct dungeon_row dungeon = {one->row.x, one->row.y, one->row.z, one->mob};
        if (blocks[one->index] == BLOCK_SPAWNER)
            add_row(tile, "dungeons", &dungeon_layout, &dungeon);
        else
            add_row(tile, "chests", &chest_layout, &one->row);
    }
    mem_free(all.list);
}
