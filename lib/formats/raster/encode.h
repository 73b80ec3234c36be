/* A layer's values as the samples of another type, and back. */
#ifndef FORMATS_RASTER_ENCODE_H
#define FORMATS_RASTER_ENCODE_H

#include "core/layer.h"
#include "core/options.h"

/* What a layer holds. `low` and `high` are 0 if every cell is missing. */
struct census {
    double low, high;
    size_t missing;
    bool whole; /* no value has a fraction */
};

struct census encode_census(const struct layer *layer);

/* The same, failing if a value is infinite. */
struct census encode_finite_census(const struct layer *layer);

/* A range round the census's, in figures that are easy to type. Its low end leaves `room_below`, as
 * a share of the census's own extent. */
struct range encode_round_range(struct census census, double room_below);

/* Whether any cell that is not missing has this value. */
bool encode_uses(const struct layer *layer, double value);

/* Whether a sample of this type can be `value`; for f32, after rounding. */
bool encode_fits(enum type type, double value);

/* The samples that a range is spread over: all of an integer type's, or 0 to 1. */
struct range encode_span(enum type type);

/* What lies in `to` where `value` lies in `from`. */
double encode_rescale(double value, struct range from, struct range to);

struct encoding {
    enum type type;
    struct range range; /* the values at the ends of the type's span; NaN leaves them as they are */
    double nodata;      /* the sample for a missing cell, or NaN */
};

/* Fails with a usage error unless the range and no-data value make sense for the type. */
void encode_check(const struct encoding *encoding);

/* The layer's samples, for the caller to mem_free. Values beyond a range are held to its ends, and
 * counted in `clipped`. Fails if there is no range and a value does not fit the type. */
void *encode_layer(const struct layer *layer, const struct encoding *encoding, size_t *clipped);

/* Tells the user of clipped values, if there were any. */
void encode_report(const char *layer_name, size_t clipped);

/* Replaces the layer's samples with f32 values. Its own missing cells stay missing. */
void encode_undo(struct layer *layer, const struct encoding *encoding);

#endif
