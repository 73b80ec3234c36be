#include "orebound/pack/pack.h"

#include <string.h>
#include <zlib.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "formats/compress.h"
#include "orebound/pack/residuals.h"

enum {
    DEFLATE_LEVEL = 4 /* higher levels take far longer over heights, and gain little */
};

static void put_number(struct text *pack, size_t number)
{
    uint32_t word = (uint32_t)number;

    text_add_bytes(pack, &word, sizeof word);
}

static void put_bytes(struct text *pack, const void *bytes, size_t count)
{
    put_number(pack, count);
    text_add_bytes(pack, bytes, count);
}

static void put_text(struct text *pack, const char *string)
{
    put_bytes(pack, string, strlen(string));
}

static void put_classes(struct text *pack, struct classes classes)
{
    put_number(pack, classes.count);
    for (int i = 0; i < classes.count; i++)
        put_text(pack, classes.names[i]);
}

static void put_about(struct text *pack, const struct about *about)
{
    const double reals[] = {about->cell_x, about->cell_z, about->west, about->north, about->nodata};

    put_text(pack, about->unit ? about->unit : "");
    put_number(pack, (about->in_degrees ? PACK_IN_DEGREES : 0) |
                         (about->has_origin ? PACK_HAS_ORIGIN : 0) |
                         (about->has_nodata ? PACK_HAS_NODATA : 0));
    text_add_bytes(pack, reals, sizeof reals);
    put_classes(pack, about->classes);
}

/* A layer on its way into the pack. */
struct squeezed {
    int fraction_bits;
    struct text planes[RESIDUALS_MAX_PLANES];
};

struct squeezing {
    const struct tile *map;
    struct squeezed *layers;
};

static void squeeze_layer(void *context, int index, int worker)
{
    const struct squeezing *squeezing = context;
    const struct layer *layer = squeezing->map->layers[index];
    struct squeezed *squeezed = &squeezing->layers[index];
    size_t cells = layer_cells(layer), plane_count = type_facts[layer->type].size;
    uint8_t *bytes = mem_alloc_unset(cells, plane_count), *planes[RESIDUALS_MAX_PLANES];

    (void)worker;
    for (size_t plane = 0; plane < plane_count; plane++)
        planes[plane] = bytes + plane * cells;
    squeezed->fraction_bits = residuals_fraction_bits(layer);
    residuals_split(layer, squeezed->fraction_bits, planes);
    for (size_t plane = 0; plane < plane_count; plane++)
        compress_bytes(bytes + plane * cells, cells, WRAP_ZLIB, DEFLATE_LEVEL,
                       &squeezed->planes[plane]);
    mem_free(bytes);
}

static void put_layers(struct text *pack, const struct tile *map)
{
    struct squeezing squeezing = {map, mem_alloc(map->layer_count, sizeof *squeezing.layers)};

    parallel_for(map->layer_count, squeeze_layer, &squeezing);
    put_number(pack, map->layers[0]->width);
    put_number(pack, map->layers[0]->depth);
    put_number(pack, map->layer_count);
    for (int i = 0; i < map->layer_count; i++) {
        const struct layer *layer = map->layers[i];
        struct squeezed *squeezed = &squeezing.layers[i];

        put_text(pack, layer->name);
        put_text(pack, type_facts[layer->type].name);
        put_about(pack, &layer->about);
        put_number(pack, squeezed->fraction_bits);
        for (size_t plane = 0; plane < type_facts[layer->type].size; plane++) {
            put_bytes(pack, squeezed->planes[plane].bytes, squeezed->planes[plane].length);
            text_free(&squeezed->planes[plane]);
        }
    }
    mem_free(squeezing.layers);
}

/* The first byte of every row's sample, then the second, and so on: like bytes pack better. */
static void put_samples(struct text *pack, const struct table *table, const struct column *column)
{
    size_t size = type_facts[column->type].size, rows = table->row_count;
    uint8_t *planes = mem_alloc_unset(rows, size);
    struct text squeezed = {0};

    for (size_t byte = 0; byte < size; byte++)
        for (size_t row = 0; row < rows; row++)
            planes[byte * rows + row] =
                table->rows[row * table->layout.row_size + column->offset + byte];
    compress_bytes(planes, rows * size, WRAP_ZLIB, DEFLATE_LEVEL, &squeezed);
    put_bytes(pack, squeezed.bytes, squeezed.length);
    text_free(&squeezed);
    mem_free(planes);
}

static void put_table(struct text *pack, const struct table *table)
{
    const struct layout *layout = &table->layout;

    put_text(pack, table->name);
    put_number(pack, table->row_count);
    put_number(pack, layout->column_count);
    for (int i = 0; i < layout->column_count; i++) {
        put_text(pack, layout->columns[i].name);
        put_text(pack, type_facts[layout->columns[i].type].name);
        put_classes(pack, layout->columns[i].classes);
    }
    for (int i = 0; i < layout->column_count; i++)
        put_samples(pack, table, &layout->columns[i]);
}

void pack_encode(const struct world *world, int to_rebuild, struct text *pack)
{
    text_add(pack, PACK_MAGIC);
    put_number(pack, PACK_VERSION);
    put_number(pack, to_rebuild);
    put_number(pack, world->setting_count);
    for (int i = 0; i < world->setting_count; i++) {
        put_text(pack, world->settings[i].key);
        put_text(pack, world->settings[i].value);
    }
    put_number(pack, world->step_count);
    for (int i = 0; i < world->step_count; i++)
        put_text(pack, world->steps[i]);
    put_layers(pack, world->map);
    put_number(pack, world->map->table_count);
    for (int i = 0; i < world->map->table_count; i++)
        put_table(pack, world->map->tables[i]);
    put_number(pack, crc32_z(0, (const Bytef *)pack->bytes, pack->length));
}
