/* The values that other programs put in missing cells. */
#ifndef FORMATS_RASTER_NODATA_H
#define FORMATS_RASTER_NODATA_H

#include "core/layer.h"
#include "core/options.h"

/* A finite number, or an infinity or NaN in any usual spelling; "null" and the like are NaN. */
bool nodata_parse(const char *text, double *value);

/* The samples that stand for `nodata`. A real one may have been rounded on its way, in the header
 * or in the cells; but a value that could be a height is matched only to a float's precision. */
struct range nodata_samples(enum type type, double nodata);

static inline bool nodata_holds(struct range samples, double value)
{
    return value >= samples.low && value <= samples.high;
}

/* The lowest or highest value of an f32 layer, if it is a customary mark for missing cells and lies
 * far from all the others; or else NaN. */
double nodata_suspect(const struct layer *layer);

#endif
