#include "grid/inventory.h"

#include <string.h>
#include <zlib.h>

#include "core/memory.h"
#include "core/stream.h"

static struct item *find_item(const struct inventory *inventory, const char *name, bool is_table)
{
    for (int i = 0; i < inventory->count; i++) {
        struct item *item = &inventory->items[i];
        if (strcmp(item->layer.name, name) == 0 && (item->table != NULL) == is_table)
            return item;
    }
    return NULL;
}

static struct item *add_item(struct inventory *inventory)
{
    if (inventory->count == WORLD_MAX_SETTINGS)
        fail("a world may have at most %d layers and tables", WORLD_MAX_SETTINGS);
    inventory->items = mem_grow(inventory->items, inventory->count + 1, sizeof(struct item));
    inventory->items[inventory->count] = (struct item){.adler = 1};
    return &inventory->items[inventory->count++];
}

static struct item *count_layer(struct inventory *inventory, const struct layer *layer,
                                struct area tile, struct area window)
{
    struct item *item = find_item(inventory, layer->name, false);

    if (item)
        return item;
    item = add_item(inventory);
    item->layer = *layer;
    item->layer.samples = NULL;
    item->is_tiled = tile.width > 0;
    if (layer->width == tile.width && layer->depth == tile.depth) {
        item->layer.width = window.width;
        item->layer.depth = window.depth;
        item->is_tiled = false;
    }
    return item;
}

static struct item *count_table(struct inventory *inventory, const struct table *table)
{
    struct item *item = find_item(inventory, table->name, true);

    if (!item) {
        item = add_item(inventory);
        name_copy(item->layer.name, table->name);
        item->table = table_new(table->name, &table->layout);
    }
    item->rows += table->row_count;
    return item;
}

static void sum(struct item *item, const void *bytes, size_t count)
{
    if (count == 0)
        return;
    item->crc = (uint32_t)crc32_z(item->crc, bytes, count);
    item->adler = (uint32_t)adler32_z(item->adler, bytes, count);
}

/* Each name goes with its NUL, and a list ends in a newline, so that no two lists run together. */
static void sum_classes(struct item *item, struct classes classes)
{
    for (int value = 0; value < classes.count; value++)
        sum(item, classes.names[value], strlen(classes.names[value]) + 1);
    sum(item, "\n", classes.count > 0);
}

void item_sum_names(struct item *item)
{
    sum_classes(item, item->layer.about.classes);
    for (int i = 0; item->table && i < item->table->layout.column_count; i++) {
        const struct column *column = &item->table->layout.columns[i];
        sum(item, column->name, strlen(column->name) + 1);
        sum_classes(item, column->classes);
    }
}

struct inventory inventory_take(struct world *world, bool with_checksums)
{
    struct inventory inventory = {0};

    for (const struct tile *part; (part = world_next_part(world));) {
        inventory.halo_tiles += part->halo;
        if (part->halo)
            continue;
        inventory.tiles += part->area.width > 0;
        for (int i = 0; i < part->layer_count; i++) {
            const struct layer *layer = part->layers[i];
            sum(count_layer(&inventory, layer, part->area, world->window), layer->samples,
                with_checksums ? layer_bytes(layer) : 0);
        }
        for (int i = 0; i < part->table_count; i++) {
            const struct table *table = part->tables[i];
            sum(count_table(&inventory, table), table->rows,
                with_checksums ? table->row_count * table->layout.row_size : 0);
        }
    }
    return inventory;
}

void inventory_free(struct inventory *inventory)
{
    for (int i = 0; i < inventory->count; i++)
        table_free(inventory->items[i].table);
    mem_free(inventory->items);
}

void item_add_shape(struct text *text, const struct item *item)
{
    const struct layer *layer = &item->layer;

    if (item->table) {
        text_format(text, "%zu rows", item->rows);
        return;
    }
    text_format(text, "%s %dx%d", type_facts[layer->type].name, layer->width, layer->depth);
    if (layer->height)
        text_format(text, "x%d", layer->height);
    if (item->is_tiled)
        text_add(text, "/tile");
}
