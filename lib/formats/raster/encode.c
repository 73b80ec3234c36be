#include "formats/raster/encode.h"

#include <float.h>
#include <math.h>

#include "core/fail.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/nodata.h"

/* Text such as 3.4028235e38 is a little over FLT_MAX, and rounds to it. */
#define F32_ROUNDS_BELOW 0x1.ffffffp127

#define MIN_ROUND_STEPS 10
#define MAX_ROUND_SCALE 1e15

struct census encode_census(const struct layer *layer)
{
    struct census census = {.low = INFINITY, .high = -INFINITY, .whole = true};
    size_t count = layer_cells(layer);

    for (size_t i = 0; i < count; i++) {
        double value = layer_get(layer, i);
        if (isnan(value)) {
            census.missing++;
            continue;
        }
        census.low = value < census.low ? value : census.low;
        census.high = value > census.high ? value : census.high;
        census.whole = census.whole && value == floor(value);
    }
    if (census.missing == count)
        census.low = census.high = 0;
    return census;
}

struct census encode_finite_census(const struct layer *layer)
{
    struct census census = encode_census(layer);

    if (!isfinite(census.high - census.low))
        fail("layer \"%s\" has infinite values; a missing cell must be NaN", layer->name);
    return census;
}

struct range encode_round_range(struct census census, double room_below)
{
    double extent = census.high > census.low ? census.high - census.low : 1;
    double scale = 1;

    while (extent * scale < MIN_ROUND_STEPS && scale < MAX_ROUND_SCALE)
        scale *= 10;
    /* Rounding widens the range, and so the room needed; twice as much allows for that. */
    double low = floor((census.low - 2 * room_below * extent) * scale) / scale;
    double high = ceil(census.high * scale) / scale;
    return (struct range){low, high > low ? high : low + fmax(1, fabs(low))};
}

static double as_stored(enum type type, double value)
{
    return type == TYPE_F32 && encode_fits(type, value) ? (float)value : value;
}

bool encode_uses(const struct layer *layer, double value)
{
    size_t count = layer_cells(layer);

    value = as_stored(layer->type, value);
    for (size_t i = 0; i < count; i++)
        if (layer_get(layer, i) == value)
            return true;
    return false;
}

bool encode_fits(enum type type, double value)
{
    if (type_facts[type].is_real)
        return type == TYPE_F64 || fabs(value) < F32_ROUNDS_BELOW;
    return value >= type_facts[type].low && value <= type_facts[type].high && value == floor(value);
}

struct range encode_span(enum type type)
{
    const struct type_facts *facts = &type_facts[type];

    return facts->is_real ? (struct range){0, 1} : (struct range){facts->low, facts->high};
}

void encode_check(const struct encoding *encoding)
{
    double extent = encoding->range.high - encoding->range.low;

    if (!isnan(encoding->range.low) && !(extent > 0 && extent <= FLT_MAX))
        fail_usage("--range needs a low end and a higher one, such as 0..200");
    if (!isnan(encoding->nodata) && !encode_fits(encoding->type, encoding->nodata) &&
        !(isinf(encoding->nodata) && type_facts[encoding->type].is_real))
        fail_usage("--nodata %s is not a value of type %s", format_real(encoding->nodata).text,
                   type_facts[encoding->type].name);
}

double encode_rescale(double value, struct range from, struct range to)
{
    return to.low + (value - from.low) * (to.high - to.low) / (from.high - from.low);
}

static _Noreturn void refuse_misfit(const struct layer *layer, enum type type)
{
    struct range range = encode_round_range(encode_finite_census(layer), 0);

    fail("layer \"%s\" has values that type %s cannot hold; give --range, such as %s..%s",
         layer->name, type_facts[type].name, format_real(range.low).text,
         format_real(range.high).text);
}

void *encode_layer(const struct layer *layer, const struct encoding *encoding, size_t *clipped)
{
    enum type type = encoding->type;
    bool is_real = type_facts[type].is_real;
    struct range range = encoding->range, span = encode_span(type);
    size_t count = layer_cells(layer);
    void *samples = mem_alloc_unset(count, type_facts[type].size);

    for (size_t i = 0; i < count; i++) {
        double value = layer_get(layer, i);
        if (isnan(value)) {
            value = encoding->nodata;
            if (isnan(value) && !is_real)
                fail("layer \"%s\" has missing cells; give --nodata a sample of type %s for them",
                     layer->name, type_facts[type].name);
        } else if (!isnan(range.low)) {
            double held = value < range.low ? range.low : value > range.high ? range.high : value;
            *clipped += held != value && (float)held != value;
            value = encode_rescale(held, range, span);
        } else if (!encode_fits(type, rint(value)) && !(is_real && isinf(value))) {
            refuse_misfit(layer, type);
        }
        sample_put(samples, type, i, value);
    }
    return samples;
}

void encode_report(const char *layer_name, size_t clipped)
{
    if (clipped)
        notice("--range leaves out %zu of the values of \"%s\"; they are held to its ends", clipped,
               layer_name);
}

void encode_undo(struct layer *layer, const struct encoding *encoding)
{
    struct range span = encode_span(encoding->type);
    struct range nodata = nodata_samples(layer->type, encoding->nodata);
    size_t count = layer_cells(layer);

    if (layer->type == TYPE_F32 && isnan(nodata.low) && isnan(encoding->range.low))
        return;
    float *values = mem_alloc_unset(count, sizeof *values);
    for (size_t i = 0; i < count; i++) {
        double value = layer_get(layer, i);
        if (isnan(value) || nodata_holds(nodata, value)) {
            values[i] = NAN;
            continue;
        }
        if (!isnan(encoding->range.low))
            value = encode_rescale(value, span, encoding->range);
        if (isfinite(value) && !encode_fits(TYPE_F32, value))
            fail("%s is too large for a height; if it marks missing cells, give it as --nodata",
                 format_real(value).text);
        values[i] = (float)value;
    }
    mem_free(layer->samples);
    layer->samples = values;
    layer->type = TYPE_F32;
}
