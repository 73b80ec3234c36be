#include <geotiff.h>
#include <geovalues.h>
#include <math.h>
#include <xtiffio.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/geotiff/geotiff.h"
#include "formats/geotiff/session.h"
#include "formats/raster/encode.h"

#define WGS_84 "1024=2 2048=4326"
#define MAX_CLASSIC_BYTES (UINT64_C(2) << 30) /* half of the format's, since LZW may swell */

enum { STRIP_BYTES = 1 << 18 };

/* The layer's own value if it can serve; or else, for real samples, NaN itself. */
static double choose_nodata(const struct layer *layer)
{
    double own = layer->about.nodata;
    bool serves =
        layer->about.has_nodata && encode_fits(layer->type, own) && !encode_uses(layer, own);

    return serves ? own : NAN;
}

static void describe_samples(TIFF *tiff, const struct layer *layer,
                             enum geotiff_compression compression)
{
    static const int codes[] = {
        [GEOTIFF_LZW] = COMPRESSION_LZW,
        [GEOTIFF_DEFLATE] = COMPRESSION_ADOBE_DEFLATE,
        [GEOTIFF_UNCOMPRESSED] = COMPRESSION_NONE,
    };
    const struct type_facts *facts = &type_facts[layer->type];

    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, layer->width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, layer->depth);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * (int)facts->size);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, tiff_sample_format(layer->type));
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, codes[compression]);
    if (compression != GEOTIFF_UNCOMPRESSED)
        TIFFSetField(tiff, TIFFTAG_PREDICTOR,
                     facts->is_real ? PREDICTOR_FLOATINGPOINT : PREDICTOR_HORIZONTAL);
}

/* Returns the metres in the system's unit of length, or 1. */
static double set_system(GTIF *keys, const struct about *about, const char *text)
{
    if (!text && !about->in_degrees)
        return 1;
    if (!geokeys_parse(keys, text ? text : WGS_84))
        fail("the setting \"" GEOKEYS_SETTING "\" is malformed; give --crs, such as EPSG:32611");
    GTIFKeySet(keys, GTRasterTypeGeoKey, TYPE_SHORT, 1, RasterPixelIsArea);

    struct map_units units = geokeys_units(keys);
    if (units.in_degrees != about->in_degrees)
        fail("the cells are in %s, but the coordinate system is not; give another --crs",
             about->in_degrees ? "degrees" : "metres");
    return units.across_m > 0 ? units.across_m : 1;
}

static void describe_place(const struct tiff_session *session, const struct layer *layer,
                           const char *keys)
{
    const struct about *about = &layer->about;

    if (about->cell_x <= 0 && !about->has_origin)
        return;
    double unit = about->has_origin ? set_system(session->keys, about, keys) : 1;
    double cell_x = about->cell_x > 0 ? about->cell_x : 1;
    double cell_z = about->cell_z > 0 ? about->cell_z : cell_x;
    double west = about->has_origin ? about->west : 0;
    double north = about->has_origin ? about->north : layer->depth * cell_z;

    TIFFSetField(session->tiff, TIFFTAG_GEOPIXELSCALE, 3,
                 (const double[]){cell_x / unit, cell_z / unit, 0});
    TIFFSetField(session->tiff, TIFFTAG_GEOTIEPOINTS, 6,
                 (const double[]){0, 0, 0, west / unit, north / unit, 0});
}

/* libtiff may change the samples as it goes. */
static void write_strips(const struct tiff_session *session, const struct layer *layer,
                         char *samples)
{
    int row_bytes = layer->width * (int)type_facts[layer->type].size;
    int rows = clamp_int(STRIP_BYTES / row_bytes, 1, layer->depth);

    TIFFSetField(session->tiff, TIFFTAG_ROWSPERSTRIP, rows);
    for (int z = 0; z < layer->depth; z += rows)
        if (TIFFWriteEncodedStrip(session->tiff, z / rows, samples + (size_t)z * row_bytes,
                                  (tmsize_t)min_int(rows, layer->depth - z) * row_bytes) < 0)
            tiff_fail(session);
}

void geotiff_write(const struct layer *layer, const char *keys, double nodata,
                   enum geotiff_compression compression)
{
    struct encoding encoding = {
        layer->type, {NAN, NAN}, isnan(nodata) ? choose_nodata(layer) : nodata};

    encode_check(&encoding);
    if (!isnan(nodata) && encode_uses(layer, nodata))
        fail("layer \"%s\" holds %s, which would read as missing; give another --nodata",
             layer->name, format_real(nodata).text);
    char *samples = encode_layer(layer, &encoding, &(size_t){0});
    struct tiff_session session = tiff_open_output(layer_bytes(layer) > MAX_CLASSIC_BYTES);

    describe_samples(session.tiff, layer, compression);
    describe_place(&session, layer, keys);
    if (!isnan(encoding.nodata) || encode_census(layer).missing)
        TIFFSetField(session.tiff, GDAL_TAG_NODATA, format_real(encoding.nodata).text);
    write_strips(&session, layer, samples);
    mem_free(samples);
    tiff_close_output(&session);
}
