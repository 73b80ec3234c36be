#include "expr/sheet.h"

#include "grid/patch.h"

static struct area area_in(const struct tile *sheet, const struct tile *tile)
{
    return (struct area){tile->area.x - sheet->area.x, tile->area.z - sheet->area.z,
                         tile->area.width, tile->area.depth};
}

bool sheet_takes(const struct tile *tile, const struct layer *layer)
{
    return !layer->height && layer->width == tile->area.width && layer->depth == tile->area.depth;
}

bool sheet_check(const struct tile *tile, const struct layer *layer, const struct expr *mention,
                 struct problem *problem)
{
    if (layer->height)
        return expr_blame(mention, problem,
                          "this layer is 3D; of such tiles, only grid-where can take a count, sum "
                          "or the like, of single cells");
    return sheet_takes(tile, layer) ||
           expr_blame(mention, problem, "this layer does not fill its tile");
}

void sheet_add_layer(struct tile *sheet, const struct tile *tile, const struct layer *layer)
{
    struct layer *whole = tile_find_layer(sheet, layer->name);
    struct area part = area_in(sheet, tile);

    patch_check_fills(layer, tile);
    if (!whole)
        whole = patch_add_blank(sheet, layer, (struct size){sheet->area.width, sheet->area.depth});
    patch_check_alike(whole, layer);
    patch_copy(whole, (struct place){part.x, part.z}, layer,
               (struct area){0, 0, part.width, part.depth});
}

void sheet_add_tables(struct tile *sheet, const struct tile *part)
{
    for (int i = 0; i < part->table_count; i++) {
        const struct table *table = part->tables[i];
        struct table *copy = table_new(table->name, &table->layout);
        table_append(copy, &table->layout, table->rows, table->row_count);
        tile_adopt_table(sheet, copy);
    }
}

void sheet_cut_layer(const struct tile *sheet, const struct layer *layer, struct tile *tile)
{
    struct area part = area_in(sheet, tile);
    struct layer *cut = tile_add_layer(tile, layer->name, layer->type, part.width, part.depth, 0);

    cut->about = layer->about;
    patch_copy(cut, (struct place){0, 0}, layer, part);
}
