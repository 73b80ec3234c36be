#include "formats/raster/nodata.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/number.h"

/* From here on, printf's %g drops digits, and leaves six. */
#define ROUNDED_FROM 1e6
#define ROUNDING 1e-5

/* From here on, a value is some type's limit, and programs swap one such for another. */
#define LIMIT_FROM 1e30

#define MIN_LOW_MARK 999
#define MIN_HIGH_MARK 9999

enum { STRIDE = 256 };

static bool is_among(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(text, words[i]) == 0)
            return true;
    return false;
}

/* Windows' old C library writes 1.#INF and 1.#IND, and pads them with zeros. */
bool nodata_parse(const char *text, double *value)
{
    static const char *const infinities[] = {"inf", "infinity"};
    static const char *const nothings[] = {"nan",  "nan(ind)", "null",   "na", "n/a",
                                           "#n/a", "none",     "nodata", "*"};
    const char *word = text + (*text == '-' || *text == '+');
    bool is_windows = strncmp(word, "1.#", strlen("1.#")) == 0;

    if (parse_real(text, value))
        return true;
    if (is_among(word, infinities, COUNT_OF(infinities)) || (is_windows && strstr(word, "INF"))) {
        *value = *text == '-' ? -INFINITY : INFINITY;
        return true;
    }
    *value = NAN;
    return is_windows || is_among(word, nothings, COUNT_OF(nothings));
}

struct range nodata_samples(enum type type, double nodata)
{
    double size = fabs(nodata);

    if (!type_facts[type].is_real || isnan(nodata))
        return (struct range){nodata, nodata};
    if (size >= LIMIT_FROM)
        return nodata > 0 ? (struct range){LIMIT_FROM, INFINITY}
                          : (struct range){-INFINITY, -LIMIT_FROM};
    if (size >= ROUNDED_FROM)
        return (struct range){nodata - size * ROUNDING, nodata + size * ROUNDING};
    return (struct range){fmin(nodata, (float)nodata), fmax(nodata, (float)nodata)};
}

/* Rows of nines, and the limits of types; each give or take one. */
static bool is_customary(double value)
{
    static const double marks[] = {999, 9999, 32767, 65535, 99999, 999999, 9999999, 0x1p31, 0x1p32};

    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (fabs(fabs(value) - marks[i]) <= 1)
            return true;
    return fabs(value) >= 0x1p32;
}

/* Of the values strictly between `low` and `high`; NaN for either is no bound. */
static struct range extent_between(const struct layer *layer, float low, float high)
{
    const float *values = layer->samples;
    float lowest[STRIDE], highest[STRIDE]; /* for each place in a stride, so as to be vectorised */
    struct range extent = {INFINITY, -INFINITY};

    for (int i = 0; i < STRIDE; i++) {
        lowest[i] = INFINITY;
        highest[i] = -INFINITY;
    }
    for (size_t left = layer_cells(layer), count; left > 0; left -= count, values += count) {
        count = left < STRIDE ? left : STRIDE;
        for (size_t i = 0; i < count; i++) {
            float value = ((values[i] <= low) | (values[i] >= high)) ? NAN : values[i];
            lowest[i] = value < lowest[i] ? value : lowest[i];
            highest[i] = value > highest[i] ? value : highest[i];
        }
    }
    for (int i = 0; i < STRIDE; i++)
        extent = (struct range){fmin(extent.low, lowest[i]), fmax(extent.high, highest[i])};
    return extent;
}

double nodata_suspect(const struct layer *layer)
{
    struct range all = extent_between(layer, NAN, NAN);
    double low = all.low <= -MIN_LOW_MARK && is_customary(all.low) ? all.low : NAN;
    double high = all.high >= MIN_HIGH_MARK && is_customary(all.high) ? all.high : NAN;
    if (isnan(low) && isnan(high))
        return NAN;

    /* A mask of black and white has a high mark and nothing else, and is no cause for doubt. */
    struct range rest = extent_between(layer, (float)low, (float)high);
    double spread = rest.high - rest.low;
    if (rest.low - low > spread)
        return low;
    return high - rest.high > spread && (spread > 0 || high >= LIMIT_FROM) ? high : NAN;
}
