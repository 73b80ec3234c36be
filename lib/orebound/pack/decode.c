#include "orebound/pack/pack.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

#include "core/memory.h"
#include "formats/compress.h"
#include "orebound/pack/residuals.h"

enum {
    MAX_CLASSES = 1 << 16,
    MAX_TEXT_BYTES = 128 << 10,
    MAX_LAYERS = 16,
    MAX_TABLES = 16,
};

struct cursor {
    const uint8_t *at, *end;
    const char *name;
    struct world *world;
};

static _Noreturn void fail_damaged(const struct cursor *cursor, const char *problem)
{
    fail("%s is damaged (%s); get a new copy of it", cursor->name, problem);
}

static const uint8_t *take(struct cursor *cursor, size_t count)
{
    if (count > (size_t)(cursor->end - cursor->at))
        fail_damaged(cursor, "it ends too soon");
    cursor->at += count;
    return cursor->at - count;
}

static uint32_t take_number(struct cursor *cursor, uint32_t most)
{
    uint32_t number;

    memcpy(&number, take(cursor, sizeof number), sizeof number);
    if (number > most)
        fail_damaged(cursor, "a number is out of range");
    return number;
}

static const char *take_text(struct cursor *cursor)
{
    size_t length = take_number(cursor, MAX_TEXT_BYTES);
    const uint8_t *bytes = take(cursor, length);

    if (memchr(bytes, '\0', length))
        fail_damaged(cursor, "a text holds a zero byte");
    return memcpy(arena_alloc(&cursor->world->arena, length + 1, 1), bytes, length);
}

static const char *take_name(struct cursor *cursor)
{
    const char *name = take_text(cursor);

    if (!name_is_valid(name))
        fail_damaged(cursor, "a name is not valid");
    return name;
}

static enum type take_type(struct cursor *cursor)
{
    enum type type;

    if (!type_parse(take_text(cursor), &type))
        fail_damaged(cursor, "a type is not known");
    return type;
}

static struct classes take_classes(struct cursor *cursor, enum type type)
{
    int count = (int)take_number(cursor, type_facts[type].is_real ? 0 : MAX_CLASSES);
    const char **names = arena_alloc(&cursor->world->arena, count, sizeof *names);

    for (int i = 0; i < count; i++)
        names[i] = take_text(cursor);
    return (struct classes){names, count};
}

static double take_real(struct cursor *cursor)
{
    double real;

    memcpy(&real, take(cursor, sizeof real), sizeof real);
    if (!isfinite(real))
        fail_damaged(cursor, "a number is not finite");
    return real;
}

static struct about take_about(struct cursor *cursor, enum type type)
{
    const char *unit = take_text(cursor);
    uint32_t said = take_number(cursor, PACK_ALL_SAID);
    struct about about = {
        .unit = *unit ? unit : NULL,
        .in_degrees = said & PACK_IN_DEGREES,
        .has_origin = said & PACK_HAS_ORIGIN,
        .has_nodata = said & PACK_HAS_NODATA,
    };

    about.cell_x = take_real(cursor);
    about.cell_z = take_real(cursor);
    about.west = take_real(cursor);
    about.north = take_real(cursor);
    about.nodata = take_real(cursor);
    about.classes = take_classes(cursor, type);
    return about;
}

/* Memory is taken only as the data really unfolds, whatever size the pack claims. */
static void take_squeezed(struct cursor *cursor, size_t size, struct text *plain)
{
    size_t count = take_number(cursor, UINT32_MAX);
    const char *problem = expand_bytes(take(cursor, count), count, size, plain);

    if (problem || plain->length != size)
        fail_damaged(cursor, problem ? problem : "some data is too short");
}

static void take_layer(struct cursor *cursor, struct layer layer)
{
    struct text planes[RESIDUALS_MAX_PLANES] = {{0}};
    const uint8_t *plane_bytes[RESIDUALS_MAX_PLANES];

    name_copy(layer.name, take_name(cursor));
    layer.type = take_type(cursor);
    if ((layer.type != TYPE_U8 && layer.type != TYPE_F32) ||
        tile_find_layer(cursor->world->map, layer.name))
        fail_damaged(cursor, "a layer comes twice, or is neither u8 nor f32");
    layer.about = take_about(cursor, layer.type);
    int fraction_bits = (int)take_number(cursor, RESIDUALS_RAW);
    if (fraction_bits > RESIDUALS_MAX_FRACTION_BITS && fraction_bits != RESIDUALS_RAW)
        fail_damaged(cursor, "a number is out of range");

    for (size_t i = 0; i < type_facts[layer.type].size; i++) {
        take_squeezed(cursor, layer_cells(&layer), &planes[i]);
        plane_bytes[i] = (const uint8_t *)planes[i].bytes;
    }
    layer.samples = mem_alloc_unset(layer_bytes(&layer), 1);
    residuals_join(tile_adopt_layer(cursor->world->map, &layer), fraction_bits, plane_bytes);
    for (size_t i = 0; i < COUNT_OF(planes); i++)
        text_free(&planes[i]);
}

static void take_layers(struct cursor *cursor)
{
    struct layer shape = {0};

    shape.width = (int)take_number(cursor, LAYER_MAX_SIDE);
    shape.depth = (int)take_number(cursor, LAYER_MAX_SIDE);
    if (shape.width == 0 || shape.depth == 0 ||
        (int64_t)shape.width * shape.depth > LAYER_MAX_CELLS)
        fail_damaged(cursor, "the map has no cells, or too many");
    for (uint32_t left = take_number(cursor, MAX_LAYERS); left > 0; left--)
        take_layer(cursor, shape);
}

static void take_rows(struct cursor *cursor, struct table *table, size_t rows)
{
    const struct layout *layout = &table->layout;
    struct text planes[TABLE_MAX_COLUMNS] = {{0}};

    for (int i = 0; i < layout->column_count; i++)
        take_squeezed(cursor, rows * type_facts[layout->columns[i].type].size, &planes[i]);
    table->rows = mem_alloc_unset(rows, layout->row_size);
    table->row_count = rows;
    for (int i = 0; i < layout->column_count; i++) {
        const struct column *column = &layout->columns[i];

        for (size_t byte = 0; byte < type_facts[column->type].size; byte++)
            for (size_t row = 0; row < rows; row++)
                table->rows[row * layout->row_size + column->offset + byte] =
                    (uint8_t)planes[i].bytes[byte * rows + row];
        text_free(&planes[i]);
    }
}

static void take_table(struct cursor *cursor)
{
    struct column columns[TABLE_MAX_COLUMNS] = {{0}};
    const char *name = take_name(cursor);
    size_t rows = take_number(cursor, TABLE_MAX_ROWS);
    struct layout layout = {columns, (int)take_number(cursor, TABLE_MAX_COLUMNS), 0};

    if (layout.column_count == 0 || tile_find_table(cursor->world->map, name))
        fail_damaged(cursor, "a table comes twice, or has no columns");
    for (int i = 0; i < layout.column_count; i++) {
        columns[i].name = take_name(cursor);
        columns[i].type = take_type(cursor);
        columns[i].classes = take_classes(cursor, columns[i].type);
    }
    struct table *table = table_new(name, &layout);
    tile_adopt_table(cursor->world->map, table);
    take_rows(cursor, table, rows);
}

static void take_opening(struct cursor *cursor)
{
    if (cursor->end - cursor->at < PACK_MAGIC_BYTES ||
        memcmp(cursor->at, PACK_MAGIC, PACK_MAGIC_BYTES) != 0)
        fail("%s is not a pack; make one with pack", cursor->name);
    take(cursor, PACK_MAGIC_BYTES);
    uint32_t version = take_number(cursor, UINT32_MAX);
    if (version != PACK_VERSION)
        fail("%s is a pack of version %u, and this release reads version %d; get a newer worldpipe",
             cursor->name, (unsigned)version, PACK_VERSION);
}

void pack_verify(const void *bytes, size_t size, const char *name)
{
    struct cursor cursor = {bytes, (const uint8_t *)bytes + size, name, NULL};

    take_opening(&cursor);
    cursor.at = cursor.end - PACK_CHECK_BYTES;
    if (take_number(&cursor, UINT32_MAX) != crc32_z(0, bytes, size - PACK_CHECK_BYTES))
        fail_damaged(&cursor, "it is cut short or altered");
}

int pack_decode(const void *bytes, size_t size, const char *name, struct world *world)
{
    struct cursor cursor = {bytes, (const uint8_t *)bytes + size, name, world};

    take_opening(&cursor);
    int to_rebuild = (int)take_number(&cursor, PACK_REBUILD_ALL);
    for (uint32_t left = take_number(&cursor, WORLD_MAX_SETTINGS); left > 0; left--) {
        const char *key = take_name(&cursor);
        world_set(world, key, take_text(&cursor));
    }
    for (uint32_t left = take_number(&cursor, WORLD_MAX_SETTINGS); left > 0; left--)
        world_add_step(world, take_text(&cursor));
    take_layers(&cursor);
    for (uint32_t left = take_number(&cursor, MAX_TABLES); left > 0; left--)
        take_table(&cursor);
    take(&cursor, PACK_CHECK_BYTES);
    if (cursor.at != cursor.end)
        fail_damaged(&cursor, "it goes on past its end");
    return to_rebuild;
}
