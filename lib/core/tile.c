#include "core/tile.h"

#include <string.h>

#include "core/memory.h"

struct tile *tile_new(struct area area, bool halo)
{
    struct tile *tile = mem_alloc(1, sizeof *tile);

    tile->area = area;
    tile->halo = halo;
    return tile;
}

static void free_layer(struct layer *layer)
{
    mem_free(layer->samples);
    mem_free(layer);
}

void tile_clear(struct tile *tile)
{
    while (tile->layer_count > 0)
        free_layer(tile->layers[--tile->layer_count]);
    while (tile->table_count > 0)
        table_free(tile->tables[--tile->table_count]);
    text_clear(&tile->unknown);
}

void tile_free(struct tile *tile)
{
    if (!tile)
        return;
    tile_clear(tile);
    text_free(&tile->unknown);
    mem_free(tile->layers);
    mem_free(tile->tables);
    mem_free(tile);
}

struct layer *tile_find_layer(const struct tile *tile, const char *name)
{
    for (int i = 0; i < tile->layer_count; i++)
        if (strcmp(tile->layers[i]->name, name) == 0)
            return tile->layers[i];
    return NULL;
}

struct table *tile_find_table(const struct tile *tile, const char *name)
{
    for (int i = 0; i < tile->table_count; i++)
        if (strcmp(tile->tables[i]->name, name) == 0)
            return tile->tables[i];
    return NULL;
}

static struct layer *need_layer(const struct tile *tile, const char *name, enum type type,
                                const char *maker)
{
    struct layer *layer = tile_find_layer(tile, name);

    if (!layer)
        fail_missing("layer", name, maker);
    if (layer->type != type)
        fail("layer \"%s\" is %s, but must be %s", name, type_facts[layer->type].name,
             type_facts[type].name);
    return layer;
}

struct layer *tile_layer(const struct tile *tile, const char *name, enum type type,
                         const char *maker)
{
    struct layer *layer = need_layer(tile, name, type, maker);

    layer_check_flat(layer);
    return layer;
}

struct layer *tile_volume(const struct tile *tile, const char *name, enum type type, int width,
                          int depth, int height, const char *maker)
{
    struct layer *layer = need_layer(tile, name, type, maker);

    layer_check_shape(layer, width, depth, height);
    return layer;
}

struct layer *tile_layer_like(const struct tile *tile, const char *name, enum type type,
                              const struct layer *like, const char *maker)
{
    return tile_volume(tile, name, type, like->width, like->depth, like->height, maker);
}

struct table *tile_table(const struct tile *tile, const char *name, const char *maker)
{
    struct table *table = tile_find_table(tile, name);

    if (!table)
        fail_missing("table", name, maker);
    return table;
}

static void check_room(int count)
{
    if (count == TILE_MAX_ITEMS)
        fail("a tile may hold at most %d layers and as many tables", TILE_MAX_ITEMS);
}

struct layer *tile_adopt_layer(struct tile *tile, const struct layer *layer)
{
    struct layer *copy = mem_copy(layer, 1, sizeof *layer);

    tile_remove(tile, copy->name);
    check_room(tile->layer_count);
    tile->layers = mem_grow(tile->layers, tile->layer_count + 1, sizeof(struct layer *));
    return tile->layers[tile->layer_count++] = copy;
}

struct layer *tile_add_layer(struct tile *tile, const char *name, enum type type, int width,
                             int depth, int height)
{
    struct layer layer = {.type = type, .width = width, .depth = depth, .height = height};

    name_copy(layer.name, name);
    layer_check_limits(&layer);
    layer.samples = mem_parcel(layer_cells(&layer), type_facts[type].size);
    return tile_adopt_layer(tile, &layer);
}

struct layer *tile_add_like(struct tile *tile, const char *name, enum type type,
                            const struct layer *like)
{
    struct about place = {
        .cell_x = like->about.cell_x,
        .cell_z = like->about.cell_z,
        .in_degrees = like->about.in_degrees,
        .has_origin = like->about.has_origin,
        .west = like->about.west,
        .north = like->about.north,
    };
    struct layer *layer = tile_add_layer(tile, name, type, like->width, like->depth, like->height);

    layer->about = place;
    return layer;
}

void tile_adopt_table(struct tile *tile, struct table *table)
{
    struct table *earlier = tile_find_table(tile, table->name);

    if (earlier) {
        if (!table_same_columns(earlier, table))
            fail("the parts of table \"%s\" have different columns", table->name);
        table_append(earlier, &table->layout, table->rows, table->row_count);
        table_free(table);
        return;
    }
    check_room(tile->table_count);
    tile->tables = mem_grow(tile->tables, tile->table_count + 1, sizeof(struct table *));
    tile->tables[tile->table_count++] = table;
}

struct table *tile_add_table(struct tile *tile, const char *name, const struct layout *layout,
                             const void *rows, size_t count)
{
    struct table *table = table_new(name, layout);

    table_append(table, layout, rows, count);
    tile_remove(tile, table->name);
    tile_adopt_table(tile, table);
    return table;
}

void tile_remove(struct tile *tile, const char *name)
{
    struct layer *layer = tile_find_layer(tile, name);
    struct table *table = tile_find_table(tile, name);
    int kept = 0;

    for (int i = 0; i < tile->layer_count; i++)
        if (tile->layers[i] != layer)
            tile->layers[kept++] = tile->layers[i];
    tile->layer_count = kept;
    kept = 0;
    for (int i = 0; i < tile->table_count; i++)
        if (tile->tables[i] != table)
            tile->tables[kept++] = tile->tables[i];
    tile->table_count = kept;
    if (layer)
        free_layer(layer);
    table_free(table);
}
