#include "beta/query/loot.h"

#include "beta/item.h"
#include "beta/save/furnishings.h"
#include "core/memory.h"

#define UNKNOWN "unknown"

struct loot_row {
    int32_t x, y, z;
    uint8_t slot, item, count;
    int16_t id, damage;
};

static const struct column columns[] = {
    COLUMN(struct loot_row, x),    COLUMN(struct loot_row, y),      COLUMN(struct loot_row, z),
    COLUMN(struct loot_row, slot), COLUMN(struct loot_row, item),   COLUMN(struct loot_row, count),
    COLUMN(struct loot_row, id),   COLUMN(struct loot_row, damage),
};

static const struct layout layout = LAYOUT(struct loot_row, columns);

struct classes loot_classes(void)
{
    static const char *names[LOOT_MAX_CLASSES];
    static int count;

    if (count == 0) {
        for (; count < item_classes.count; count++)
            names[count] = item_classes.names[count];
        for (int block = BLOCK_AIR + 1; block < BLOCK_COUNT; block++)
            if (classes_find(item_classes, block_classes.names[block]) < 0)
                names[count++] = block_classes.names[block];
        names[count++] = UNKNOWN;
    }
    return (struct classes){names, count};
}

struct table *loot_table(const char *name)
{
    struct column named[COUNT_OF(columns)];

    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        named[i] = columns[i];
        if (named[i].offset == offsetof(struct loot_row, item))
            named[i].classes = loot_classes();
    }
    return table_new(name, &(struct layout)LAYOUT(struct loot_row, named));
}

void loot_list(const struct box *box, const struct tile *tile, const struct contents *chunk,
               const bool is_picked[LOOT_MAX_CLASSES], struct table *loot)
{
    struct furnishings all = {.area = chunk->area, .blocks = chunk->blocks};

    if (chunk->blocks)
        furnishings_from_tables(&all, tile);
    for (size_t i = 0; i < all.count; i++) {
        const struct chest_row *from = &all.list[i].row;
        const char *name = item_name(from->item, from->damage);
        uint8_t class = (uint8_t)classes_find(loot_classes(), name ? name : UNKNOWN);
        struct loot_row row = {from->x, from->y,     from->z,    from->slot,
                               class,   from->count, from->item, from->damage};
        if (all.blocks[all.list[i].index] == BLOCK_CHEST && is_picked[class] &&
            box_holds(box, row.x, row.y, row.z))
            table_append(loot, &layout, &row, 1);
    }
    mem_free(all.list);
}
