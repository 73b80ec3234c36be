#include "export/tmx.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

#include "core/memory.h"
#include "export/tmx_walls.h"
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

/* The layers' classes follow one another in the one tileset. */
static int first_tile(const struct tmx_map *map, int layer)
{
    int tile = 0;

    while (layer-- > 0)
        tile += map->layers[layer].class_count;
    return tile;
}

/* Also turns the tile into a class of that layer. */
static const struct tmx_layer *layer_of_tile(const struct tmx_map *map, int *tile)
{
    const struct tmx_layer *layer = map->layers;

    for (; *tile >= layer->class_count; layer++)
        *tile -= layer->class_count;
    return layer;
}

static void draw_sheet(struct text *png, const struct tmx_map *map, int first, int count)
{
    struct size size = sheet_size(count);
    int side = map->tile_pixels;
    struct image image = image_new(size.width * side, size.depth * side, COLOUR_INK);

    for (int i = 0; i < count; i++) {
        struct place corner = {i % size.width * side, i / size.width * side};
        int class = first + i;
        const struct colour *colours = layer_of_tile(map, &class)->colours;
        if (map->has_walls)
            tmx_draw_walls(&image, corner, side, class, colours);
        else
            image_fill(&image, corner.x, corner.z, side, side, colours[class]);
    }
    png_write(png, &(struct png_samples){image.pixels, image.width, image.height, TYPE_U8,
                                         .channels = 3});
    image_free(&image);
}

void tmx_draw_tileset(struct text *png, const struct tmx_map *map)
{
    draw_sheet(png, map, 0, first_tile(map, map->layer_count));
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

    draw_sheet(&png, map, tile, 1);
    text_format(xml, "<image width=\"%d\" height=\"%d\" format=\"png\"><data encoding=\"base64\">",
                map->tile_pixels, map->tile_pixels);
    add_base64(xml, png.bytes, png.length);
    text_add(xml, "</data></image>");
    text_free(&png);
}

static void add_tileset(struct text *xml, const struct tmx_map *map)
{
    int side = map->tile_pixels, count = first_tile(map, map->layer_count);
    struct size size = sheet_size(count);

    text_format(xml, " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" ",
                FIRST_GID, map->layers[0].layer->name, side, side);
    if (map->tileset_name) {
        text_format(xml, "tilecount=\"%d\" columns=\"%d\">\n  <image width=\"%d\" height=\"%d\"",
                    size.width * size.depth, size.width, size.width * side, size.depth * side);
        add_attribute(xml, "source", map->tileset_name);
        text_add(xml, "/>\n");
    } else {
        text_format(xml, "tilecount=\"%d\" columns=\"0\">\n", count);
    }
    for (int i = 0; i < count; i++) {
        int class = i;
        struct classes classes = layer_of_tile(map, &class)->layer->about.classes;
        text_format(xml, "  <tile id=\"%d\"", i);
        if (class < classes.count)
            add_attribute(xml, "type", classes.names[class]);
        text_add(xml, ">");
        if (!map->tileset_name)
            add_tile_image(xml, map, i);
        if (map->has_walls)
            tmx_add_collision(xml, side, i);
        text_add(xml, "</tile>\n");
    }
    if (map->has_walls)
        tmx_add_wang_set(xml);
    text_add(xml, " </tileset>\n");
}

static void add_cells(struct text *xml, const struct tmx_map *map, int index, int id)
{
    const struct layer *layer = map->layers[index].layer;
    uint32_t first = FIRST_GID + first_tile(map, index);
    size_t count = layer_cells(layer);
    uint32_t *gids = mem_alloc_unset(count, sizeof *gids);
    uLongf length = compressBound(count * sizeof *gids);
    Bytef *packed = mem_alloc_unset(length, 1);

    for (size_t i = 0; i < count; i++) {
        double value = layer_get(layer, i);
        gids[i] = isnan(value) || (index > 0 && value == 0) ? 0 : first + (uint32_t)value;
    }
    if (compress(packed, &length, (const Bytef *)gids, count * sizeof *gids) != Z_OK)
        fail("out of memory for compressing the map");
    text_format(xml,
                " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
                "  <data encoding=\"base64\" compression=\"zlib\">",
                id, layer->name, layer->width, layer->depth);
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

/* A level's path is its solution, and so starts hidden. */
static void add_group(struct text *xml, const struct tmx_map *map, int index, size_t *object_id)
{
    const struct table *table = map->tables[index];
    bool is_path = map->has_walls && strcmp(table->name, map->world->family->walled.path) == 0;
    struct place_columns places;

    if (!frame_find_columns(table, &places))
        return;
    text_format(xml, " <objectgroup id=\"%d\" name=\"%s\"%s>\n", FIRST_GROUP_ID + index,
                table->name, is_path ? " visible=\"0\"" : "");
    if (is_path)
        tmx_add_line(xml, map, table, places, object_id);
    for (size_t row = 0; !is_path && row < table->row_count; row++) {
        text_format(xml, "  <object id=\"%zu\"", (*object_id)++);
        add_object(xml, map, table, places, row);
    }
    text_add(xml, " </objectgroup>\n");
}

void tmx_compose(struct text *xml, const struct tmx_map *map)
{
    const struct layer *ground = map->layers[0].layer;
    int layer_id = FIRST_GROUP_ID + map->table_count;
    size_t object_id = 1, rows = 0;
    struct text body = {0};

    add_settings(&body, map->world);
    add_tileset(&body, map);
    for (int i = 0; i < map->layer_count; i++)
        add_cells(&body, map, i, i == 0 ? 1 : layer_id++);
    for (int i = 0; i < map->table_count; i++) {
        add_group(&body, map, i, &object_id);
        rows += map->tables[i]->row_count;
    }
    if (map->has_walls && map->has_objects) {
        text_format(&body, " <objectgroup id=\"%d\" name=\"doors\">\n", layer_id++);
        tmx_add_doors(&body, map, &object_id);
        text_add(&body, " </objectgroup>\n");
    }
    text_format(xml,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" "
                "nextlayerid=\"%d\" nextobjectid=\"%zu\">\n",
                ground->width, ground->depth, map->tile_pixels, map->tile_pixels, layer_id,
                object_id > rows ? object_id : rows + 1);
    text_add_bytes(xml, body.bytes, body.length);
    text_add(xml, "</map>\n");
    text_free(&body);
}
