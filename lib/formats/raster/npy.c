#include "formats/raster/npy.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"
#include "formats/raster/bare.h"
#include "formats/raster/signature.h"

#define MAGIC "\x93NUMPY"

enum {
    MAGIC_BYTES = sizeof MAGIC - 1,
    PREAMBLE_BYTES = MAGIC_BYTES + 4, /* with the version and a 16-bit header length */
    ALIGNMENT = 64,
    MAX_HEADER_BYTES = 10000, /* as in NumPy */
    NEWEST_VERSION = 3,
    MAX_AXES = 8,
};

/* The first eight are in the order of enum type. The last three are read as the type of their size,
 * and then converted. */
static const struct kind {
    const char *code;
    enum type type;
} kinds[] = {
    {"u1", TYPE_U8},  {"i1", TYPE_I8},  {"u2", TYPE_U16}, {"i2", TYPE_I16},
    {"u4", TYPE_U32}, {"i4", TYPE_I32}, {"f4", TYPE_F32}, {"f8", TYPE_F64},
    {"b1", TYPE_U8},  {"u8", TYPE_F64}, {"i8", TYPE_F64}, {"f2", TYPE_U16},
};

static void read_part(FILE *file, const char *name, void *bytes, size_t count)
{
    if (file_read(file, name, bytes, count) < count)
        fail("%s is cut short: it ends inside its header", name);
}

static void read_header(FILE *file, const char *name, char header[MAX_HEADER_BYTES + 1])
{
    unsigned char magic[MAGIC_BYTES], version[2];
    uint32_t length = 0;
    size_t got = file_read(file, name, magic, sizeof magic);

    if (got < sizeof magic || memcmp(magic, MAGIC, sizeof magic) != 0) {
        signature_refuse_known(name, magic, got);
        fail("%s is not a .npy file; write it with numpy.save, not savez", name);
    }
    read_part(file, name, version, sizeof version);
    if (version[0] < 1 || version[0] > NEWEST_VERSION)
        fail("%s is of .npy version %d, and only 1 to %d are known", name, version[0],
             NEWEST_VERSION);
    read_part(file, name, &length, version[0] == 1 ? sizeof(uint16_t) : sizeof(uint32_t));
    if (length > MAX_HEADER_BYTES)
        fail("%s has a header of %u bytes, and the limit is %d", name, length, MAX_HEADER_BYTES);
    read_part(file, name, header, length);
    header[length] = '\0';
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* The header is a Python dictionary of three keys, whose names no value that we take can hold. */
static const char *find_value(const char *header, const char *name, const char *key)
{
    const char *at = strstr(header, key);

    if (at) {
        at += strlen(key);
        if ((*at == '\'' || *at == '"') && *(at = skip_blanks(at + 1)) == ':')
            return skip_blanks(at + 1);
    }
    fail("%s has a damaged header, with no \"%s\"", name, key);
}

/* Such as '<f4': quote, byte order, kind, quote. */
static const struct kind *parse_kind(const char *descr, const char *name)
{
    if ((descr[0] == '\'' || descr[0] == '"') && descr[1] && strchr("<>|=", descr[1]))
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            if (strncmp(descr + 2, kinds[i].code, 2) == 0 && descr[4] == descr[0])
                return &kinds[i];
    fail("%s holds type %.*s, not plain numbers; save array.astype('float32')", name,
         (int)strcspn(descr, ",}\n"), descr);
}

/* Axes of length 1 before or after the grid's, for a band or a batch, do not count. */
static struct size parse_shape(const char *shape, const char *name)
{
    long long sides[MAX_AXES];
    int first = 0, end = 0;
    const char *at = shape + (*shape == '(');
    bool sound = *shape == '(';

    while (sound && *(at = skip_blanks(at)) != ')') {
        char *after;
        long long side = sides[end++] = strtoll(at, &after, 10);
        at = skip_blanks(after + (*after == 'L')); /* Python 2 marked its long integers */
        sound = side >= 1 && side <= LAYER_MAX_SIDE && end < MAX_AXES && (*at == ',' || *at == ')');
        at += *at == ',';
    }
    while (end - first > 2 && sides[first] == 1)
        first++;
    while (end - first > 2 && sides[end - 1] == 1)
        end--;
    if (!sound || end - first != 2)
        fail("%s has shape %.*s), but a layer needs (rows, columns), each from 1 to %d%s", name,
             (int)strcspn(shape, ")}\n"), shape, LAYER_MAX_SIDE,
             sound && end - first > 2 ? "; save one band, such as array[0] or array[..., 0]" : "");
    return (struct size){.width = (int)sides[first + 1], .depth = (int)sides[first]};
}

static bool parse_truth(const char *text, const char *name)
{
    bool truth = strncmp(text, "True", strlen("True")) == 0;

    if (!truth && strncmp(text, "False", strlen("False")) != 0)
        fail("%s has a damaged header: fortran_order is neither True nor False", name);
    return truth;
}

static void make_real(struct layer *layer, bool is_signed)
{
    size_t count = layer_cells(layer);

    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, (double *)layer->samples + i, sizeof bits);
        ((double *)layer->samples)[i] = is_signed ? (double)(int64_t)bits : (double)bits;
    }
}

/* A float16 has a sign, 5 bits of exponent and 10 of fraction. A float holds any exactly. */
static float half_to_float(uint16_t bits)
{
    int exponent = bits >> 10 & 0x1F, fraction = bits & 0x3FF;
    float size = exponent == 0 ? (float)fraction * 0x1p-24F
                               : (float)(0x400 + fraction) * 0x1p-25F * (float)(1U << exponent);

    if (exponent == 0x1F && fraction != 0)
        return NAN;
    size = exponent == 0x1F ? INFINITY : size;
    return bits >> 15 ? -size : size;
}

static void widen_halves(struct layer *layer)
{
    size_t count = layer_cells(layer);
    uint16_t *halves = layer->samples;
    float *values = mem_alloc_unset(count, sizeof *values);

    for (size_t i = 0; i < count; i++)
        values[i] = half_to_float(halves[i]);
    mem_free(halves);
    layer->samples = values;
    layer->type = TYPE_F32;
}

static void columns_to_rows(struct layer *layer)
{
    size_t size = type_facts[layer->type].size, width = layer->width, depth = layer->depth;
    char *columns = layer->samples, *rows = mem_alloc_unset(width * depth, size);

    for (size_t z = 0; z < depth; z++)
        for (size_t x = 0; x < width; x++)
            memcpy(rows + (z * width + x) * size, columns + (x * depth + z) * size, size);
    mem_free(columns);
    layer->samples = rows;
}

void npy_read(FILE *file, const char *name, struct layer *layer)
{
    char header[MAX_HEADER_BYTES + 1];

    *layer = (struct layer){.name = "height"};
    read_header(file, name, header);
    const char *descr = find_value(header, name, "descr");
    const struct kind *kind = parse_kind(descr, name);
    bool by_columns = parse_truth(find_value(header, name, "fortran_order"), name);
    struct size size = parse_shape(find_value(header, name, "shape"), name);

    layer->type = kind->type;
    layer->width = size.width;
    layer->depth = size.depth;
    layer_check_limits(layer);
    layer->samples = bare_read(file, name, size, type_facts[kind->type].size);
    if (descr[1] == '>')
        bare_swap(layer->samples, layer_cells(layer), type_facts[kind->type].size);
    if (kind->type == TYPE_F64 && kind->code[0] != 'f')
        make_real(layer, kind->code[0] == 'i');
    if (strcmp(kind->code, "f2") == 0)
        widen_halves(layer);
    if (by_columns)
        columns_to_rows(layer);
}

void npy_write(const struct layer *layer)
{
    struct text header = {0};

    text_format(&header, "{'descr': '%c%s', 'fortran_order': False, 'shape': ",
                type_facts[layer->type].size == 1 ? '|' : '<', kinds[layer->type].code);
    if (layer->height)
        text_format(&header, "(%d, %d, %d), }", layer->width, layer->depth, layer->height);
    else
        text_format(&header, "(%d, %d), }", layer->depth, layer->width);
    while ((PREAMBLE_BYTES + header.length + 1) % ALIGNMENT != 0)
        text_add(&header, " ");
    text_add(&header, "\n");

    uint16_t length = (uint16_t)header.length;
    output_write(MAGIC "\1\0", MAGIC_BYTES + 2);
    output_write(&length, sizeof length);
    output_write(header.bytes, header.length);
    output_write(layer->samples, layer_bytes(layer));
    text_free(&header);
}
