#include <math.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "core/fail.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/asc.h"
#include "formats/raster/encode.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Surveys in metres have coarser cells than this, or lie far from their map's origin. */
#define MAX_CELL_DEGREES 0.1

enum {
    MAX_WORD_BYTES = 400, /* DBL_MAX, written in full, is a no-data value in use */
    MAX_EXACT_DIGITS = 15,
};

enum key {
    NCOLS,
    NROWS,
    XLLCORNER,
    YLLCORNER,
    XLLCENTER,
    YLLCENTER,
    CELLSIZE,
    DX,
    DY,
    NODATA_VALUE,
    KEY_COUNT
};

static const char *const key_names[KEY_COUNT] = {
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
    "yllcenter", "cellsize", "dx",        "dy",        "NODATA_value",
};

struct header {
    bool has[KEY_COUNT];
    double value[KEY_COUNT];
};

struct scanner {
    FILE *file;
    const char *name;
    long line;
    int next; /* the character after the word */
    char word[MAX_WORD_BYTES + 1];
};

static bool is_blank(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Reads the next word. Returns false at the end of the file. */
static bool scan(struct scanner *in)
{
    size_t length = 0;
    int c = in->next;

    while (is_blank(c)) {
        int before = c;
        c = getc_unlocked(in->file);
        in->line += before == '\n' || (before == '\r' && c != '\n');
    }
    for (; c != EOF && !is_blank(c); c = getc_unlocked(in->file)) {
        if (c == '\0')
            fail("%s is not plain text; unpack it, or save it as ASCII and not UTF-16", in->name);
        if (length == MAX_WORD_BYTES)
            fail("%s:%ld: a value has over %d characters; put spaces between values", in->name,
                 in->line, MAX_WORD_BYTES);
        in->word[length++] = (char)c;
    }
    if (c == EOF && ferror(in->file))
        fail_errno("cannot read %s", in->name);
    in->word[length] = '\0';
    in->next = c;
    return length > 0;
}

/* What strtod gives for plain decimals, several times sooner: the digits and the power of ten are
 * both exact, so one division rounds rightly. */
static bool parse_short_decimal(const char *text, double *value)
{
    bool negative = *text == '-', in_fraction = false;
    int64_t digits = 0, divisor = 1;
    int count = 0;

    for (text += negative; *text; text++) {
        if (*text == '.' && !in_fraction) {
            in_fraction = true;
        } else if (*text >= '0' && *text <= '9' && count++ < MAX_EXACT_DIGITS) {
            digits = 10 * digits + (*text - '0');
            divisor *= in_fraction ? 10 : 1;
        } else {
            return false;
        }
    }
    *value = (negative ? -1.0 : 1.0) * (double)digits / (double)divisor;
    return count > 0;
}

static bool parse_value(const char *text, double *value)
{
    if (parse_short_decimal(text, value) || parse_real(text, value))
        return true;
    *value = NAN;
    return strcasecmp(text + (*text == '-'), "nan") == 0;
}

static double word_value(const struct scanner *in)
{
    double value;

    if (!parse_value(in->word, &value))
        fail("%s:%ld: \"%.40s\" is not a number%s", in->name, in->line, in->word,
             strpbrk(in->word, ",;") ? "; put spaces between values, and a point before decimals"
                                     : "");
    return value;
}

static int find_key(const char *word)
{
    for (int key = 0; key < KEY_COUNT; key++)
        if (strcasecmp(word, key_names[key]) == 0)
            return key;
    return -1;
}

/* Leaves the first of the grid's values as the scanner's word. */
static struct header read_header(struct scanner *in)
{
    struct header header = {0};
    size_t mark = strlen(BYTE_ORDER_MARK);
    double value;

    if (scan(in) && strncmp(in->word, BYTE_ORDER_MARK, mark) == 0) {
        memmove(in->word, in->word + mark, sizeof in->word - mark);
        if (!in->word[0])
            scan(in);
    }
    for (int key; (key = find_key(in->word)) >= 0; scan(in)) {
        long line = in->line;
        if (header.has[key])
            fail("%s:%ld: %s is given twice", in->name, line, key_names[key]);
        if (!scan(in) || in->line != line)
            fail("%s:%ld: %s has no value", in->name, line, key_names[key]);
        header.has[key] = true;
        header.value[key] = word_value(in);
    }
    if (!parse_value(in->word, &value) && in->word[0] && !strchr("+-.0123456789", in->word[0]))
        fail("%s:%ld: \"%.40s\" is not a key of an ESRI ASCII grid, such as ncols or cellsize",
             in->name, in->line, in->word);
    return header;
}

/* The value of `key`, or else of `other`, which says the same in another way. */
static double either(const struct header *header, const char *name, enum key key, enum key other)
{
    if (key != other && header->has[key] && header->has[other])
        fail("%s has both %s and %s; keep one", name, key_names[key], key_names[other]);
    if (!header->has[key] && !header->has[other])
        fail("%s has no %s line, which an ESRI ASCII grid needs", name, key_names[key]);
    key = header->has[key] ? key : other;
    if (isnan(header->value[key]))
        fail("%s: %s must be a number", name, key_names[key]);
    return header->value[key];
}

static int side(const struct header *header, const char *name, enum key key)
{
    double value = either(header, name, key, key);

    if (value < 1 || value > LAYER_MAX_SIDE || value != floor(value))
        fail("%s: %s must be a whole number from 1 to %d, not %s", name, key_names[key],
             LAYER_MAX_SIDE, format_real(value).text);
    return (int)value;
}

static bool fits_on_globe(const struct layer *layer)
{
    const struct about *about = &layer->about;

    return about->west >= -180 - about->cell_x &&
           about->west + (layer->width - 1) * about->cell_x <= 360 &&
           about->north - (layer->depth - 1) * about->cell_z >= -90 &&
           about->north <= 90 + about->cell_z;
}

/* A grid at 0,0 is one that was never placed, and not one in the Gulf of Guinea. */
static bool looks_like_degrees(const struct layer *layer, double south)
{
    const struct about *about = &layer->about;
    double breadth = layer->width * about->cell_x;
    bool placed = about->west != 0 || (south != 0 && about->north != 0);
    bool circles_globe = about->west < -179 && fabs(breadth - 360) <= about->cell_x;

    return fits_on_globe(layer) && placed && (about->cell_z <= MAX_CELL_DEGREES || circles_globe);
}

bool asc_might_be_degrees(const struct layer *layer)
{
    return !layer->about.in_degrees && layer->about.cell_z < 1 && fits_on_globe(layer);
}

static void describe(struct layer *layer, const struct header *header, const char *name)
{
    struct about *about = &layer->about;

    layer->width = side(header, name, NCOLS);
    layer->depth = side(header, name, NROWS);
    layer_check_limits(layer);
    about->cell_x = either(header, name, CELLSIZE, DX);
    about->cell_z = either(header, name, CELLSIZE, DY);
    if (about->cell_x <= 0 || about->cell_z <= 0)
        fail("%s: cellsize must be above 0", name);

    double south = either(header, name, YLLCORNER, YLLCENTER);
    south -= header->has[YLLCENTER] ? about->cell_z / 2 : 0;
    about->has_origin = true;
    about->west = either(header, name, XLLCORNER, XLLCENTER);
    about->west -= header->has[XLLCENTER] ? about->cell_x / 2 : 0;
    about->north = south + layer->depth * about->cell_z;
    if (!isfinite(about->north) || !isfinite(about->west + layer->width * about->cell_x))
        fail("%s: the corner and cellsize are too large to be true", name);
    about->in_degrees = looks_like_degrees(layer, south);
    about->has_nodata = header->has[NODATA_VALUE] && !isnan(header->value[NODATA_VALUE]);
    about->nodata = about->has_nodata ? header->value[NODATA_VALUE] : 0;
}

/* Writers often give the no-data value to more digits in the header than in the grid. */
static float read_cell(const struct scanner *in, double nodata, float nodata_rounded)
{
    double value = word_value(in);

    if (isnan(value) || value == nodata)
        return NAN;
    if (!encode_fits(TYPE_F32, value))
        fail("%s:%ld: %.40s is too large for a height", in->name, in->line, in->word);
    return (float)value == nodata_rounded ? NAN : (float)value;
}

void asc_read(FILE *file, const char *name, struct layer *layer)
{
    struct scanner in = {.file = file, .name = name, .line = 1, .next = ' '};

    *layer = (struct layer){.name = "height", .type = TYPE_F32};
    struct header header = read_header(&in);
    describe(layer, &header, name);

    double nodata = layer->about.has_nodata ? layer->about.nodata : NAN;
    float nodata_rounded = encode_fits(TYPE_F32, nodata) ? (float)nodata : NAN;
    size_t needed = layer_cells(layer), count = 0, room = 0;
    for (; in.word[0]; scan(&in), count++) {
        float value = read_cell(&in, nodata, nodata_rounded);
        if (count > LAYER_MAX_CELLS)
            fail("%s has over %d values, but ncols and nrows call for %zu", name, LAYER_MAX_CELLS,
                 needed);
        if (count >= needed)
            continue;
        if (count == room) {
            room += (size_t)layer->width;
            layer->samples = mem_grow(layer->samples, room, sizeof value);
        }
        ((float *)layer->samples)[count] = value;
    }
    if (count != needed)
        fail("%s has %zu values, but ncols %d and nrows %d call for %zu", name, count, layer->width,
             layer->depth, needed);
}
