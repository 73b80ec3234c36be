#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/number.h"
#include "core/text.h"
#include "formats/raster/asc.h"
#include "formats/raster/encode.h"

#define PLAIN_BELOW 1e9

enum { MAX_PLAIN_DECIMALS = 12 };

/* The fewest decimals that read back as this float. A search with printf is far slower. */
static struct numeral format_plain_float(float value)
{
    double scale = 1;

    if (!(fabsf(value) < PLAIN_BELOW) || value == 0)
        return value == 0 && !signbit(value) ? format_integer(0) : format_float(value);
    for (int decimals = 0; decimals <= MAX_PLAIN_DECIMALS; decimals++, scale *= 10) {
        double digits = rint(value * scale);
        if ((float)(digits / scale) != value)
            continue;
        if (decimals == 0)
            return format_integer((int64_t)digits);
        /* A leading 1 keeps the fraction's zeros, and then gives its place to the point. */
        int64_t size = (int64_t)fabs(digits), one = (int64_t)scale;
        struct numeral whole = format_integer(size / one), part = format_integer(one + size % one);
        struct numeral numeral = {"-"};
        part.text[0] = '.';
        stpcpy(stpcpy(numeral.text + (value < 0), whole.text), part.text);
        return numeral;
    }
    return format_float(value);
}

static struct numeral format_cell(enum type type, double value)
{
    if (type == TYPE_F32)
        return format_plain_float((float)value);
    return type == TYPE_F64 ? format_real(value) : format_integer((int64_t)value);
}

/* The shortest figure from which a reader works out this same north edge. Subtraction alone would
 * turn 43.65 into 43.650000000000006. */
static double south_edge(double north, double extent)
{
    char text[sizeof(struct numeral)];

    for (int digits = 1; digits < DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, north - extent);
        double south = strtod(text, NULL);
        if (south + extent == north)
            return south;
    }
    return north - extent;
}

static double choose_nodata(const struct layer *layer)
{
    if (layer->about.has_nodata && !encode_uses(layer, layer->about.nodata))
        return layer->about.nodata;
    if (encode_uses(layer, ASC_USUAL_NODATA))
        fail("layer \"%s\" holds -9999, which would read as missing; give another --nodata",
             layer->name);
    return ASC_USUAL_NODATA;
}

static void add_header(struct text *text, const struct layer *layer)
{
    const struct about *about = &layer->about;
    double cell_x = about->cell_x > 0 ? about->cell_x : 1;
    double cell_z = about->cell_z > 0 ? about->cell_z : 1;
    double south = about->has_origin ? south_edge(about->north, layer->depth * cell_z) : 0;

    text_format(text, "ncols %d\nnrows %d\n", layer->width, layer->depth);
    text_format(text, "xllcorner %s\n", format_real(about->has_origin ? about->west : 0).text);
    text_format(text, "yllcorner %s\n", format_real(south).text);
    if (cell_x == cell_z)
        text_format(text, "cellsize %s\n", format_real(cell_x).text);
    else
        text_format(text, "dx %s\ndy %s\n", format_real(cell_x).text, format_real(cell_z).text);
}

void asc_write(const struct layer *layer, double nodata)
{
    struct census census = encode_finite_census(layer);
    struct numeral missing = format_real(isnan(nodata) ? choose_nodata(layer) : nodata);
    struct text text = {0};
    size_t index = 0;

    add_header(&text, layer);
    /* GDAL takes the grid for integers unless it sees a point early on. */
    text_format(&text, "NODATA_value %s%s\n", missing.text,
                census.whole || strpbrk(missing.text, ".e") ? "" : ".0");
    for (int z = 0; z < layer->depth; z++) {
        for (int x = 0; x < layer->width; x++) {
            double value = layer_get(layer, index++);
            struct numeral cell = isnan(value) ? missing : format_cell(layer->type, value);
            text_add(&text, cell.text);
            text_add_bytes(&text, x + 1 < layer->width ? " " : "\n", 1);
        }
        output_write(text.bytes, text.length);
        text_clear(&text);
    }
    text_free(&text);
}
