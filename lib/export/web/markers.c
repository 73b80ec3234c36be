#include "export/web/markers.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/stream.h"
#include "formats/field.h"
#include "formats/markup.h"
#include "formats/spot.h"

struct markers {
    struct world *world;
    struct tile *tables;
    size_t row_count;
    bool is_full;
};

static void gather(void *context, const struct tile *part)
{
    struct markers *markers = context;

    for (int i = 0; i < part->table_count; i++) {
        const struct table *table = part->tables[i];
        if (names_have(markers->world->family->scenery_tables, table->name) ||
            !frame_find_columns(table, &(struct place_columns){0}))
            continue;

        size_t room = MARKERS_MAX_ROWS - markers->row_count;
        size_t count = table->row_count < room ? table->row_count : room;
        struct table *copy = table_new(table->name, &table->layout);
        table_append(copy, &table->layout, table->rows, count);
        tile_adopt_table(markers->tables, copy);
        markers->row_count += count;
        markers->is_full |= count < table->row_count;
    }
}

struct markers *markers_watch(struct world *world)
{
    struct markers *markers = mem_alloc(1, sizeof *markers);

    *markers = (struct markers){world, .tables = tile_new((struct area){0}, false)};
    gather(markers, world->map);
    world_watch_tiles(world, gather, markers);
    return markers;
}

void markers_free(struct markers *markers)
{
    world_watch_tiles(markers->world, NULL, NULL);
    tile_free(markers->tables);
    mem_free(markers);
}

static void open_sheet(struct text *json, const char *name)
{
    text_add(json, json->bytes[json->length - 1] == '[' ? "\n{\"name\": " : ",\n{\"name\": ");
    markup_add_json(json, name);
}

/* In cells of the world, and not from the frame's corner. */
static void open_row(struct text *json, struct frame frame, struct frame_point point)
{
    text_format(json, "[%.12g,%.12g", frame.area.x + point.x, frame.area.z + point.z);
}

static const char *item_of(const struct family *family, const struct table *table, size_t row,
                           int column)
{
    if (!names_have(family->items.table, table->name) || column != table_find_column(table, "item"))
        return NULL;

    int damage = table_find_column(table, "damage");
    double numbers[] = {table_get(table, row, column),
                        damage < 0 ? 0 : table_get(table, row, damage)};
    if (!(fabs(numbers[0]) <= INT16_MAX && fabs(numbers[1]) <= INT16_MAX))
        return NULL;
    return family->items.name((int)numbers[0], (int)numbers[1]);
}

static void add_table(struct text *json, const struct family *family, struct frame frame,
                      const struct table *table)
{
    struct place_columns columns;
    struct numeral room;

    frame_find_columns(table, &columns);
    open_sheet(json, table->name);
    for (int i = 0; i < table->layout.column_count; i++) {
        text_add(json, i ? "," : ", \"columns\": [");
        markup_add_json(json, table->layout.columns[i].name);
    }
    for (size_t row = 0; row < table->row_count; row++) {
        text_add(json, row ? ",\n" : "], \"rows\": [\n");
        open_row(json, frame, frame_row_point(frame, table, columns, row));
        for (int i = 0; i < table->layout.column_count; i++) {
            const char *item = item_of(family, table, row, i);
            text_add(json, ",");
            markup_add_json(json, item ? item : field_text(table, row, i, &room));
        }
        text_add(json, "]");
    }
    text_add(json, "]}");
}

/* A setting gives a place as the number of a cell, as metres, or as a block. */
static struct frame_point setting_point(const struct world *world, struct frame frame,
                                        const char *key, bool in_metres)
{
    const struct layer *plan = tile_find_layer(world->map, world->family->main_layer);
    struct frame_point point = {NAN, NAN};
    struct spot spot;

    if (in_metres) {
        frame_setting_point(frame, world, key, &point);
        return point;
    }
    if (plan && names_have(world->family->walled.doors, key)) {
        int cell = (int)world_integer(world, key, 0, (int64_t)layer_cells(plan) - 1, NULL);
        spot = (struct spot){.x = cell % plan->width, .z = cell / plan->width};
    } else if (!spot_parse(world_find(world, key), &spot)) {
        return point;
    }
    return (struct frame_point){spot.x + 0.5 - frame.area.x, spot.z + 0.5 - frame.area.z};
}

static void add_setting(struct text *json, const struct world *world, struct frame frame,
                        const char *key)
{
    const struct family *family = world->family;
    bool in_metres = false;

    for (const char *const *place = family->place_settings; place && *place; place++)
        in_metres |= strcmp(*place, key) == 0;
    if (!in_metres && !names_have(family->start_setting, key) &&
        !names_have(family->walled.doors, key))
        return;

    struct frame_point point = setting_point(world, frame, key, in_metres);
    if (point.x >= 0 && point.x < frame.area.width && point.z >= 0 && point.z < frame.area.depth) {
        open_sheet(json, key);
        text_add(json, ", \"columns\": [], \"rows\": [");
        open_row(json, frame, point);
        text_add(json, "]]}");
    }
}

void markers_add_json(struct markers *markers, struct frame frame, struct text *json)
{
    struct world *world = markers->world;

    for (struct tile *tile; (tile = world_read_tile(world));)
        tile_free(tile);
    gather(markers, world->tail);
    if (markers->is_full)
        notice("marked only the first %d rows of the tables; drop some with grid-pick",
               MARKERS_MAX_ROWS);
    for (int i = 0; i < world->setting_count; i++)
        add_setting(json, world, frame, world->settings[i].key);
    for (int i = 0; i < markers->tables->table_count; i++) {
        struct table *table = markers->tables->tables[i];
        frame_sift(table, frame, true);
        if (table->row_count)
            add_table(json, world->family, frame, table);
    }
}
