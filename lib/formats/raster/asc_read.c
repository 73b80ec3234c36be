#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "core/fail.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/asc.h"
#include "formats/raster/asc_scan.h"
#include "formats/raster/encode.h"
#include "formats/raster/nodata.h"

enum { MAX_EXACT_DIGITS = 15 };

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

enum { MAX_SPELLINGS = 3 };

static const char *const key_names[KEY_COUNT][MAX_SPELLINGS] = {
    [NCOLS] = {"ncols"},
    [NROWS] = {"nrows"},
    [XLLCORNER] = {"xllcorner"},
    [YLLCORNER] = {"yllcorner"},
    [XLLCENTER] = {"xllcenter", "xllcentre"},
    [YLLCENTER] = {"yllcenter", "yllcentre"},
    [CELLSIZE] = {"cellsize"},
    [DX] = {"dx", "xdim", "xcellsize"},
    [DY] = {"dy", "ydim", "ycellsize"},
    [NODATA_VALUE] = {"NODATA_value", "nodatavalue"},
};

struct header {
    bool has[KEY_COUNT];
    double value[KEY_COUNT];
    char nodata_word[ASC_MAX_WORD_BYTES + 1]; /* if that value is no number */
};

/* What the numbers so far show of their writer's ways. */
struct marks {
    bool has_point, has_comma;
    bool has_decimal_comma; /* one that cannot be parting thousands */
};

struct reading {
    struct asc_scanner *in;
    struct header header;
    struct marks marks;
};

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

/* As in 1,234 and 123,456. */
static bool could_part_thousands(const char *word, const char *comma)
{
    const char *digits = word + (*word == '-' || *word == '+');

    return *digits != '0' && comma - digits <= 3 && strlen(comma + 1) == 3 &&
           strspn(comma + 1, "0123456789") == 3;
}

/* Whether the word is a number, or stands for none. */
static bool parse_word(struct reading *reading, double *value)
{
    char *word = reading->in->word, *comma = NULL;

    if (parse_short_decimal(word, value))
        return true;
    if ((comma = strchr(word, ',')))
        *comma = '.';

    bool is_known = parse_short_decimal(word, value) || nodata_parse(word, value);
    if (comma) {
        *comma = ',';
        reading->marks.has_comma = true;
        reading->marks.has_decimal_comma |= !could_part_thousands(word, comma);
    }
    return is_known || (*word && strcasecmp(word, reading->header.nodata_word) == 0);
}

static double word_value(struct reading *reading)
{
    const struct asc_scanner *in = reading->in;
    double value;

    if (!parse_word(reading, &value))
        fail("%s:%ld: \"%.40s\" is not a number%s", in->name, in->line, in->word,
             strchr(in->word, ',') ? "; put spaces between values, and no mark between thousands"
                                   : "");
    return value;
}

static int find_key(const char *text, size_t length)
{
    for (int key = 0; key < KEY_COUNT; key++)
        for (int i = 0; i < MAX_SPELLINGS && key_names[key][i]; i++)
            if (strlen(key_names[key][i]) == length &&
                strncasecmp(text, key_names[key][i], length) == 0)
                return key;
    return -1;
}

static bool starts_with_key(const char *line)
{
    size_t length = 0;

    while (isalpha((unsigned char)line[length]) || line[length] == '_')
        length++;
    return find_key(line, length) >= 0;
}

/* Takes a key's value, and the word after it. */
static void read_value(struct reading *reading, enum key key)
{
    struct asc_scanner *in = reading->in;
    struct header *header = &reading->header;
    bool has_own_line = in->starts_line;
    long line = in->line;

    if (header->has[key])
        fail("%s:%ld: %s is given twice", in->name, line, *key_names[key]);
    if (!asc_scan(in) || in->starts_line)
        fail("%s:%ld: %s has no value", in->name, line, *key_names[key]);
    if (key == NODATA_VALUE && !parse_word(reading, &(double){0}))
        memcpy(header->nodata_word, in->word, sizeof in->word);
    header->has[key] = true;
    header->value[key] = word_value(reading);

    /* Some writers give an oblong cell as "cellsize 30 20". */
    if (asc_scan(in) && key == CELLSIZE && has_own_line && !in->starts_line && asc_ends_line(in) &&
        !header->has[DX] && !header->has[DY]) {
        header->has[CELLSIZE] = false;
        header->has[DX] = header->has[DY] = true;
        header->value[DX] = header->value[CELLSIZE];
        header->value[DY] = word_value(reading);
        asc_scan(in);
    }
}

/* Leaves the first of the grid's values as the scanner's word. */
static void read_header(struct reading *reading)
{
    struct asc_scanner *in = reading->in;

    asc_scan(in);
    for (int key; (key = find_key(in->word, strlen(in->word))) >= 0;)
        read_value(reading, key);
    if (in->word[0] && !parse_word(reading, &(double){0}) && !strchr("+-.0123456789", in->word[0]))
        fail("%s:%ld: \"%.40s\" is not a key of an ESRI ASCII grid, such as ncols or cellsize",
             in->name, in->line, in->word);
}

/* The value of `key`, or else of `other`, which says the same in another way. */
static double either(const struct header *header, const char *name, enum key key, enum key other)
{
    if (key != other && header->has[key] && header->has[other])
        fail("%s has both %s and %s; keep one", name, *key_names[key], *key_names[other]);
    if (!header->has[key] && !header->has[other])
        fail("%s has no %s line, which an ESRI ASCII grid needs", name, *key_names[key]);
    key = header->has[key] ? key : other;
    if (!isfinite(header->value[key]))
        fail("%s: %s must be a number", name, *key_names[key]);
    return header->value[key];
}

static int side(const struct header *header, const char *name, enum key key)
{
    double value = either(header, name, key, key);

    if (value < 1 || value > LAYER_MAX_SIDE || value != floor(value))
        fail("%s: %s must be a whole number from 1 to %d, not %s", name, *key_names[key],
             LAYER_MAX_SIDE, format_real(value).text);
    return (int)value;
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
    about->has_origin = header->has[XLLCORNER] || header->has[XLLCENTER] ||
                        header->has[YLLCORNER] || header->has[YLLCENTER];
    if (!about->has_origin)
        return;

    double south = either(header, name, YLLCORNER, YLLCENTER);
    south -= header->has[YLLCENTER] ? about->cell_z / 2 : 0;
    about->west = either(header, name, XLLCORNER, XLLCENTER);
    about->west -= header->has[XLLCENTER] ? about->cell_x / 2 : 0;
    about->north = south + layer->depth * about->cell_z;
    if (!isfinite(about->north) || !isfinite(about->west + layer->width * about->cell_x))
        fail("%s: the corner and cellsize are too large to be true", name);
}

/* What makes a cell missing. */
struct holes {
    struct range stated, given; /* by the header, and by the caller */
    float rounded;              /* writers often give more digits in one place than in the other */
    bool is_used;               /* the header's */
};

static float read_cell(struct reading *reading, struct holes *holes)
{
    const struct asc_scanner *in = reading->in;
    double value = word_value(reading);

    if (isnan(value) || nodata_holds(holes->given, value))
        return NAN;

    bool fits = encode_fits(TYPE_F32, value);
    if (nodata_holds(holes->stated, value) || (fits && (float)value == holes->rounded)) {
        holes->is_used = true;
        return NAN;
    }
    if (!fits)
        fail(isinf(value) ? "%s:%ld: \"%.40s\" is not a number; if it marks missing cells, give it "
                            "as --nodata"
                          : "%s:%ld: %.40s is too large for a height; if it marks missing cells, "
                            "give it as --nodata",
             in->name, in->line, in->word);
    reading->marks.has_point = reading->marks.has_point || strchr(in->word, '.');
    return (float)value;
}

static void read_cells(struct reading *reading, struct holes *holes, struct layer *layer)
{
    struct asc_scanner *in = reading->in;
    size_t needed = layer_cells(layer), count = 0, room = 0;

    for (; in->word[0]; asc_scan(in), count++) {
        float value = read_cell(reading, holes);
        if (count > LAYER_MAX_CELLS)
            fail("%s has over %d values, but ncols and nrows call for %zu", in->name,
                 LAYER_MAX_CELLS, needed);
        if (count >= needed)
            continue;
        if (count == room) {
            room += (size_t)layer->width;
            layer->samples = mem_grow(layer->samples, room, sizeof value);
        }
        ((float *)layer->samples)[count] = value;
    }
    if (count != needed)
        fail("%s has %zu values, but ncols %d and nrows %d call for %zu%s", in->name, count,
             layer->width, layer->depth, needed,
             in->is_separator[',']      ? "; its commas were taken to part values, so leave out "
                                          "any between thousands"
             : reading->marks.has_comma ? "; its commas were taken for decimal marks, so put "
                                          "spaces between values"
                                        : "");
}

static void check_marks(struct marks marks, const char *name)
{
    if (marks.has_comma && !marks.has_decimal_comma && marks.has_point)
        fail("%s has decimal points, and commas that seem to part thousands; remove those with "
             "tr -d ,",
             name);
    if (marks.has_comma && !marks.has_decimal_comma)
        notice("taking the commas in %s for decimal marks; if they part thousands, remove them "
               "with tr -d ,",
               name);
}

void asc_read(FILE *file, const char *name, const double *nodata, struct layer *layer)
{
    struct reading reading = {.in = asc_scanner_new(file, name, starts_with_key)};
    const struct header *header = &reading.header;

    *layer = (struct layer){.name = "height", .type = TYPE_F32};
    read_header(&reading);
    describe(layer, header, name);

    bool is_stated = header->has[NODATA_VALUE];
    double own = is_stated ? header->value[NODATA_VALUE] : nodata ? NAN : ASC_USUAL_NODATA;
    struct holes holes = {
        .stated = nodata_samples(TYPE_F64, own),
        .given = nodata_samples(TYPE_F64, nodata ? *nodata : NAN),
        .rounded = encode_fits(TYPE_F32, own) ? (float)own : NAN,
    };
    read_cells(&reading, &holes, layer);
    check_marks(reading.marks, name);
    layer->about.has_nodata = isfinite(own) && (is_stated || holes.is_used);
    layer->about.nodata = layer->about.has_nodata ? own : 0;
    mem_free(reading.in);
}
