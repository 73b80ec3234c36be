#include "beta/save/furnishings.h"

#include <stdlib.h>
#include <string.h>

#include "beta/query/contents.h"
#include "core/memory.h"

enum { MAX_WORD_BYTES = 32 };

int furnishing_index(struct area area, struct spot spot)
{
    if (!area_holds(area, spot.x, spot.z) || spot.y < 0 || spot.y >= CHUNK_HEIGHT)
        return -1;
    return ((spot.x - area.x) * area.depth + spot.z - area.z) * CHUNK_HEIGHT + spot.y;
}

struct spot furnishing_spot(struct area area, int index)
{
    return (struct spot){area.x + index / CHUNK_HEIGHT / area.depth, index % CHUNK_HEIGHT,
                         area.z + index / CHUNK_HEIGHT % area.depth};
}

struct spot furnishing_entity_spot(struct nbt_compound entity)
{
    return (struct spot){(int)nbt_get_integer(entity, NBT_INT, "x"),
                         (int)nbt_get_integer(entity, NBT_INT, "y"),
                         (int)nbt_get_integer(entity, NBT_INT, "z")};
}

static void add(struct furnishings *all, enum block block, struct chest_row row, uint8_t mob)
{
    int index = furnishing_index(all->area, (struct spot){row.x, row.y, row.z});

    if (index < 0 || all->blocks[index] != block || row.slot >= CHEST_SLOTS)
        return;
    all->list = mem_grow(all->list, all->count + 1, sizeof *all->list);
    all->list[all->count] = (struct furnishing){index, all->count, row, mob};
    all->count++;
}

static int64_t key_of(const struct furnishing *one)
{
    return (int64_t)one->index * CHEST_SLOTS + one->row.slot;
}

static int by_key(const void *left, const void *right)
{
    const struct furnishing *a = left, *b = right;

    if (key_of(a) != key_of(b))
        return key_of(a) < key_of(b) ? -1 : 1;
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

void furnishings_from_tables(struct furnishings *all, const struct tile *tile)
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

static void gather_from_entity(struct furnishings *all, struct nbt_compound entity)
{
    struct spot spot = furnishing_entity_spot(entity);
    struct chest_row row = {.x = spot.x, .y = spot.y, .z = spot.z};
    char word[MAX_WORD_BYTES];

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

void furnishings_from_entities(struct furnishings *all, struct nbt_compound level)
{
    struct nbt_list entities = nbt_get_list(level, "TileEntities");

    for (struct nbt_compound entity; nbt_next(&entities, &entity);)
        gather_from_entity(all, entity);
    put_in_order(all);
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

void furnishings_to_tables(const struct furnishings *all, struct tile *tile)
{
    for (size_t i = 0; i < all->count; i++) {
        const struct furnishing *one = &all->list[i];
        struct dungeon_row dungeon = {one->row.x, one->row.y, one->row.z, one->mob};
        if (all->blocks[one->index] == BLOCK_SPAWNER)
            add_row(tile, "dungeons", &dungeon_layout, &dungeon);
        else
            add_row(tile, "chests", &chest_layout, &one->row);
    }
}

static size_t rows_in(const struct tile *tile, const char *name)
{
    const struct table *table = tile_find_table(tile, name);

    return table ? table->row_count : 0;
}

void furnishings_sift(struct tile *tile, const uint8_t *blocks)
{
    struct furnishings all = {.area = tile->area, .blocks = blocks};

    furnishings_from_tables(&all, tile);
    if (all.count < rows_in(tile, "dungeons") + rows_in(tile, "chests")) {
        tile_remove(tile, "dungeons");
        tile_remove(tile, "chests");
        furnishings_to_tables(&all, tile);
    }
    mem_free(all.list);
}

struct furnishings furnishings_at(const struct furnishings *all, int index)
{
    struct furnishings part = {all->area, all->blocks, NULL, 0};
    size_t first = 0;

    for (size_t end = all->count; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (all->list[middle].index < index)
            first = middle + 1;
        else
            end = middle;
    }
    while (first + part.count < all->count && all->list[first + part.count].index == index)
        part.count++;
    part.list = part.count ? all->list + first : NULL;
    return part;
}
