#include "export/tmx.h"

#include <math.h>
#include <zlib.h>

#include "core/memory.h"
#include "formats/field.h"
#include "formats/markup.h"
#include "formats/raster/png_write.h"
#include "render/image.h"

enum {
    TILESET_COLUMNS = 16,
    FIRST_GID = 1,      /* 0 is an empty cell */
    FIRST_GROUP_ID = 2, /* after the layer of tiles */
};

/* In tiles. */
static struct size sheet_size(int count)
{
    return (struct size){min_int(count, TILESET_COLUMNS), ceil_div(count, TILESET_COLUMNS)};
}

static void draw_sheet(struct text *png, const struct colour *colours, int count, int side)
{
    struct size size = sheet_size(count);
    struct image image = image_new(size.width * side, size.depth * side, COLOUR_INK);

    for (int i = 0; i < count; i++)
        image_fill(&image, i % size.width * side, i / size.width * side, side, side, colours[i]);
    png_write(png, &(struct png_samples){image.pixels, image.width, image.height, TYPE_U8,
                                         .channels = 3});
    image_free(&image);
}

void tmx_draw_tileset(struct text *png, const struct tmx_map *map)
{
    draw_sheet(png, map->colours, map->class_count, map->tile_pixels);
}

static void add_base64(struct text *xml, const void *data, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *bytes = data;

    for (size_t i = 0; i < count; i += 3) {
        size_t left = count - i;
        unsigned bits =
            bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
        char group[] = {digits[bits >> 18], digits[bits >> 12 & 63], '=', '='};
        if (left > 1)
            group[2] = digits[bits >> 6 & 63];
        if (left > 2)
            group[3] = digits[bits & 63];
        text_add_bytes(xml, group, sizeof group);
    }
}

static void add_attribute(struct text *xml, const char *name, const char *value)
{
    text_format(xml, " %s=", name);
    markup_add_xml(xml, value);
}

static void add_property(struct text *xml, const char *name, const char *type, const char *value)
{
    text_add(xml, "<property");
    add_attribute(xml, "name", name);
    if (type)
        add_attribute(xml, "type", type);
    add_attribute(xml, "value", value);
    text_add(xml, "/>");
}

static void add_settings(struct text *xml, const struct world *world)
{
    text_add(xml, " <properties>\n");
    for (int i = 0; i < world->setting_count; i++) {
        text_add(xml, "  ");
        add_property(xml, world->settings[i].key, NULL, world->settings[i].value);
        text_add(xml, "\n");
    }
    text_add(xml, " </properties>\n");
}

/* Tiled reads an image from within the map only if it is one tile's own. */
static void add_tile_image(struct text *xml, const struct tmx_map *map, int tile)
{
    struct text png = {0};

    draw_sheet(&png, &map->colours[tile], 1, map->tile_pixels);
    text_format(xml, "<image width=\"%d\" height=\"%d\" format=\"png\"><data encoding=\"base64\">",
                map->tile_pixels, map->tile_pixels);
    add_base64(xml, png.bytes, png.length);
    text_add(xml, "</data></image>");
    text_free(&png);
}

static void add_tileset(struct text *xml, const struct tmx_map *map)
{
    struct classes classes = map->layer->about.classes;
    struct size size = sheet_size(map->class_count);
    int side = map->tile_pixels;

    text_format(xml, " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" ",
                FIRST_GID, map->layer->name, side, side);
    if (map->tileset_name) {
        text_format(xml, "tilecount=\"%d\" columns=\"%d\">\n  <image width=\"%d\" height=\"%d\"",
                    size.width * size.depth, size.width, size.width * side, size.depth * side);
        add_attribute(xml, "source", map->tileset_name);
        text_add(xml, "/>\n");
    } else {
        text_format(xml, "tilecount=\"%d\" columns=\"0\">\n", map->class_count);
    }
    for (int i = 0; i < map->class_count; i++) {
        text_format(xml, "  <tile id=\"%d\"", i);
        if (i < classes.count)
            add_attribute(xml, "type", classes.names[i]);
        text_add(xml, ">");
        if (!map->tileset_name)
            add_tile_image(xml, map, i);
        text_add(xml, "</tile>\n");
    }
    text_add(xml, " </tileset>\n");
}

static void add_cells(struct text *xml, const struct layer *layer)
{
    size_t count = layer_cells(layer);
    uint32_t *gids = mem_alloc_unset(count, sizeof *gids);
    uLongf length = compressBound(count * sizeof *gids);
    Bytef *packed = mem_alloc_unset(length, 1);

    for (size_t i = 0; i < count; i++) {
        double value = layer_get(layer, i);
        gids[i] = isnan(value) ? 0 : FIRST_GID + (uint32_t)value;
    }
    if (compress(packed, &length, (const Bytef *)gids, count * sizeof *gids) != Z_OK)
        fail("out of memory for compressing the map");
    text_format(xml,
                " <layer id=\"1\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
                "  <data encoding=\"base64\" compression=\"zlib\">",
                layer->name, layer->width, layer->depth);
    add_base64(xml, packed, length);
    text_add(xml, "</data>\n </layer>\n");
    mem_free(packed);
    mem_free(gids);
}

static void add_object(struct text *xml, const struct tmx_map *map, const struct table *table,
                       struct place_columns places, size_t row)
{
    const struct column *columns = table->layout.columns;
    struct frame_point point = frame_row_point(map->frame, table, places, row);
    int count = table->layout.column_count, kind = 0;
    struct numeral room;

    while (kind < count && columns[kind].classes.count == 0)
        kind++;
    if (kind < count)
        add_attribute(xml, "type", field_text(table, row, kind, &room));
    text_format(xml, " x=\"%.9g\" y=\"%.9g\"><properties>", point.x * map->tile_pixels,
                point.z * map->tile_pixels);
    for (int i = 0; i < count; i++) {
        const char *type = type_facts[columns[i].type].is_real ? "float" : "int";
        if (i != places.x && i != places.z)
            add_property(xml, columns[i].name, columns[i].classes.count ? NULL : type,
                         field_text(table, row, i, &room));
    }
    text_add(xml, "</properties><point/></object>\n");
}

static void add_groups(struct text *xml, const struct tmx_map *map)
{
    struct place_columns places;
    size_t object_id = 1;

    for (int i = 0; i < map->table_count; i++) {
        const struct table *table = map->tables[i];
        if (!frame_find_columns(table, &places))
            continue;
        text_format(xml, " <objectgroup id=\"%d\" name=\"%s\">\n", FIRST_GROUP_ID + i, table->name);
        for (size_t row = 0; row < table->row_count; row++) {
            text_format(xml, "  <object id=\"%zu\"", object_id++);
            add_object(xml, map, table, places, row);
        }
        text_add(xml, " </objectgroup>\n");
    }
}

void tmx_compose(struct text *xml, const struct tmx_map *map)
{
    size_t rows = 0;

    for (int i = 0; i < map->table_count; i++)
        rows += map->tables[i]->row_count;
    text_format(xml,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" "
                "nextlayerid=\"%d\" nextobjectid=\"%zu\">\n",
                map->layer->width, map->layer->depth, map->tile_pixels, map->tile_pixels,
                FIRST_GROUP_ID + map->table_count, 1 + rows);
    add_settings(xml, map->world);
    add_tileset(xml, map);
    add_cells(xml, map->layer);
    add_groups(xml, map);
    text_add(xml, "</map>\n");
}
