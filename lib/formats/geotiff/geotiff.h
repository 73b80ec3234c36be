/* GeoTIFF, by way of libtiff and libgeotiff. */
#ifndef FORMATS_GEOTIFF_GEOTIFF_H
#define FORMATS_GEOTIFF_GEOTIFF_H

#include <stdio.h>

#include "core/layer.h"
#include "formats/geotiff/geokeys.h"

enum {
    GEOTIFF_MAX_BANDS = 64,
    GEOTIFF_MAX_TILE_SIDE = 8192,
};

struct geotiff {
    struct layer layer;   /* samples, cell size and origin are as in the file, in its units */
    double nodata;        /* or NaN */
    double scale, offset; /* from a sample to its value */
    bool is_south_first;
    struct map_units units;
    struct text keys, level_keys; /* see geokeys.h; the second lacks the vertical system */
};

/* Reads a band of the first image, counted from 1; 0 takes the first of any but a colour picture.
 */
struct geotiff geotiff_read(FILE *file, const char *name, int band);

enum geotiff_compression {
    GEOTIFF_LZW,
    GEOTIFF_DEFLATE,
    GEOTIFF_UNCOMPRESSED,
};

#define GEOTIFF_COMPRESSION_WORDS "lzw|deflate|none"

/* To standard output, in the layer's own type. `keys` may be NULL, and `nodata` NaN for the usual.
 */
void geotiff_write(const struct layer *layer, const char *keys, double nodata,
                   enum geotiff_compression compression);

#endif
