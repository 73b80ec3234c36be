#include <float.h>
#include <geotiff.h>
#include <geovalues.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <xtiffio.h>

#include "core/geometry.h"
#include "core/maths.h"
#include "core/memory.h"
#include "formats/geotiff/geotiff.h"
#include "formats/geotiff/session.h"
#include "formats/raster/encode.h"
#include "formats/raster/nodata.h"

#define MAX_BLOCK_BYTES (INT64_C(4) << 30)

/* A strip is a block as wide as the image. */
struct blocks {
    struct size size;
    int band;   /* from 0 */
    int stride; /* samples from one cell to the next */
    size_t bytes;
};

static int short_tag(TIFF *tiff, uint32_t tag)
{
    uint16_t value = 0;

    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

static uint32_t long_tag(TIFF *tiff, uint32_t tag)
{
    uint32_t value = 0;

    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

static const char *text_tag(TIFF *tiff, uint32_t tag)
{
    const char *value = NULL;

    return TIFFGetField(tiff, tag, &value) && value ? value : "";
}

/* NULL unless it has at least so many, all finite. */
static const double *reals_tag(TIFF *tiff, uint32_t tag, int wanted)
{
    uint16_t count = 0;
    const double *values = NULL;

    if (!TIFFGetField(tiff, tag, &count, &values) || count < wanted)
        return NULL;
    for (int i = 0; i < wanted; i++)
        if (!isfinite(values[i]))
            return NULL;
    return values;
}

static enum type read_type(const struct tiff_session *session)
{
    int bits = short_tag(session->tiff, TIFFTAG_BITSPERSAMPLE);
    int format = short_tag(session->tiff, TIFFTAG_SAMPLEFORMAT);

    for (enum type type = TYPE_U8; type <= TYPE_F64; type++)
        if (bits == 8 * (int)type_facts[type].size && format == tiff_sample_format(type))
            return type;
    fail("%s has %d-bit samples of a kind that is not read; convert it with gdal_translate -ot "
         "Float32",
         session->name, bits);
}

static struct layer read_shape(const struct tiff_session *session)
{
    uint32_t width = long_tag(session->tiff, TIFFTAG_IMAGEWIDTH);
    uint32_t depth = long_tag(session->tiff, TIFFTAG_IMAGELENGTH);

    if (!width || !depth || width > LAYER_MAX_SIDE || depth > LAYER_MAX_SIDE ||
        (uint64_t)width * depth > LAYER_MAX_CELLS)
        fail("%s has %ux%u cells, but the most is %d, and %d a side; cut a part out with "
             "gdal_translate -srcwin",
             session->name, width, depth, LAYER_MAX_CELLS, LAYER_MAX_SIDE);
    return (struct layer){.type = read_type(session), .width = (int)width, .depth = (int)depth};
}

static void check_layout(const struct tiff_session *session, int band)
{
    TIFF *tiff = session->tiff;
    int bands = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL);
    int colours = short_tag(tiff, TIFFTAG_PHOTOMETRIC);
    int compression = short_tag(tiff, TIFFTAG_COMPRESSION);

    if (!TIFFIsCODECConfigured((uint16_t)compression))
        fail("%s has compression %d, which this libtiff lacks; convert it with gdal_translate",
             session->name, compression);
    if (bands > GEOTIFF_MAX_BANDS || colours == PHOTOMETRIC_YCBCR)
        fail("%s has YCbCr colour or over %d bands; take one out with gdal_translate -b 1",
             session->name, GEOTIFF_MAX_BANDS);
    if (band > bands)
        fail("%s has no band %d; its last is %d", session->name, band, bands);
    if (!band && colours == PHOTOMETRIC_RGB)
        fail("%s is a colour picture, not heights; give --band 1 to take its red", session->name);
    if (short_tag(tiff, TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT)
        fail("%s is stored turned or mirrored; save it again, upright", session->name);
}

static struct blocks read_blocks(const struct tiff_session *session, const struct layer *layer,
                                 int band)
{
    TIFF *tiff = session->tiff;
    bool is_tiled = TIFFIsTiled(tiff);
    uint32_t width = is_tiled ? long_tag(tiff, TIFFTAG_TILEWIDTH) : (uint32_t)layer->width;
    uint32_t depth = long_tag(tiff, is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
    bool is_mixed = short_tag(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    int stride = is_mixed ? short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL) : 1;

    if (!is_tiled && depth > (uint32_t)layer->depth)
        depth = layer->depth;
    double bytes = (double)width * depth * stride * (double)type_facts[layer->type].size;
    if (bytes == 0 || bytes > MAX_BLOCK_BYTES ||
        (is_tiled && (width > GEOTIFF_MAX_TILE_SIDE || depth > GEOTIFF_MAX_TILE_SIDE)))
        fail("%s is stored in blocks of %ux%u; convert it with gdal_translate -co TILED=YES",
             session->name, width, depth);
    return (struct blocks){{(int)width, (int)depth}, band, stride, (size_t)bytes};
}

/* Returns false for a block that a sparse file leaves out. */
static bool read_block(const struct tiff_session *session, const struct blocks *blocks,
                       struct area area, char *buffer)
{
    TIFF *tiff = session->tiff;
    uint16_t plane = (uint16_t)(blocks->stride == 1 ? blocks->band : 0);
    bool is_tiled = TIFFIsTiled(tiff);
    uint32_t number = is_tiled ? TIFFComputeTile(tiff, area.x, area.z, 0, plane)
                               : TIFFComputeStrip(tiff, area.z, plane);
    tmsize_t wanted = (tmsize_t)(blocks->bytes / blocks->size.depth * area.depth);
    int is_unknown = 0;

    if (TIFFGetStrileByteCountWithErr(tiff, number, &is_unknown) == 0 && !is_unknown)
        return false;
    if ((is_tiled ? TIFFReadEncodedTile(tiff, number, buffer, (tmsize_t)blocks->bytes)
                  : TIFFReadEncodedStrip(tiff, number, buffer, wanted)) < wanted)
        tiff_fail(session);
    return true;
}

static void place_block(struct geotiff *found, const struct blocks *blocks, struct area area,
                        const char *buffer)
{
    struct layer *layer = &found->layer;
    size_t size = type_facts[layer->type].size, step = blocks->stride * size;

    for (size_t z = 0; z < (size_t)area.depth; z++) {
        char *to = (char *)layer->samples + ((area.z + z) * layer->width + area.x) * size;
        if (!buffer) {
            for (int x = 0; x < area.width; x++)
                sample_put(to, layer->type, x, found->nodata);
        } else if (blocks->stride == 1) {
            memcpy(to, buffer + z * blocks->size.width * step, area.width * size);
        } else {
            const char *from = buffer + z * blocks->size.width * step + blocks->band * size;
            for (int x = 0; x < area.width; x++)
                memcpy(to + x * size, from + x * step, size);
        }
    }
}

static void read_samples(const struct tiff_session *session, int band, struct geotiff *found)
{
    struct layer *layer = &found->layer;
    struct blocks blocks = read_blocks(session, layer, band);
    const struct area whole = {0, 0, layer->width, layer->depth};
    char *buffer = mem_alloc_unset(blocks.bytes, 1);

    layer->samples = mem_alloc_unset(layer_cells(layer), type_facts[layer->type].size);
    for (int z = 0; z < layer->depth; z += blocks.size.depth) {
        for (int x = 0; x < layer->width; x += blocks.size.width) {
            struct area area =
                area_overlap((struct area){x, z, blocks.size.width, blocks.size.depth}, whole);
            place_block(found, &blocks, area,
                        read_block(session, &blocks, area, buffer) ? buffer : NULL);
        }
    }
    mem_free(buffer);
}

/* A value that no sample can have marks nothing. */
static double read_nodata(TIFF *tiff, enum type type)
{
    double nodata;

    if (!nodata_parse(text_tag(tiff, GDAL_TAG_NODATA), &nodata))
        return NAN;
    if (type == TYPE_F32 && isfinite(nodata))
        return fmax(fmin(nodata, FLT_MAX), -FLT_MAX);
    return type_facts[type].is_real || encode_fits(type, nodata) ? nodata : NAN;
}

/* The text of GDAL's <Item name="SCALE" sample="0" role="scale">, up to its "<"; or else NULL. */
static const char *find_item(TIFF *tiff, int band, const char *role)
{
    char ending[64];
    int length = snprintf(ending, sizeof ending, "sample=\"%d\" role=\"%s\">", band, role);
    const char *item = strstr(text_tag(tiff, GDAL_TAG_METADATA), ending);

    return item ? item + length : NULL;
}

static void read_meaning(TIFF *tiff, int band, struct geotiff *found)
{
    static const struct {
        const char *name;
        double metres;
    } units[] = {
        {"m<", 1},
        {"metre", 1},
        {"meter", 1},
        {"ft<", METRES_PER_FOOT},
        {"foot<", METRES_PER_FOOT},
        {"feet<", METRES_PER_FOOT},
        {"US survey foot<", METRES_PER_US_FOOT},
    };
    const char *scale = find_item(tiff, band, "scale"), *offset = find_item(tiff, band, "offset");
    const char *unit = find_item(tiff, band, "unittype");

    found->scale = scale ? strtod(scale, NULL) : 1;
    found->offset = offset ? strtod(offset, NULL) : 0;
    for (size_t i = 0; unit && i < COUNT_OF(units); i++)
        if (strncasecmp(unit, units[i].name, strlen(units[i].name)) == 0)
            found->units.up_m = units[i].metres;
}

static void read_place(const struct tiff_session *session, struct geotiff *found)
{
    const double *cell = reals_tag(session->tiff, TIFFTAG_GEOPIXELSCALE, 2);
    const double *tie = reals_tag(session->tiff, TIFFTAG_GEOTIEPOINTS, 6);
    const double *matrix = reals_tag(session->tiff, TIFFTAG_GEOTRANSMATRIX, 8);
    struct about *about = &found->layer.about;
    unsigned short raster = RasterPixelIsArea;

    if (!cell && !matrix)
        return;
    double east = cell ? cell[0] : matrix[0], south = cell ? fabs(cell[1]) : -matrix[5];
    if (east <= 0 || south == 0 || (!cell && (matrix[1] != 0 || matrix[4] != 0)))
        fail("the rows of %s do not run west to east; straighten it with gdalwarp", session->name);
    about->cell_x = east;
    about->cell_z = fabs(south);
    found->is_south_first = south < 0;
    about->has_origin = !cell || tie;
    if (!about->has_origin)
        return;

    GTIFKeyGetSHORT(session->keys, GTRasterTypeGeoKey, &raster, 0, 1);
    double inset = raster == RasterPixelIsPoint ? 0.5 : 0;
    about->west = (cell ? tie[3] - tie[0] * east : matrix[3]) - inset * east;
    about->north = (cell ? tie[4] + tie[1] * south : matrix[7]) + inset * south;
    if (found->is_south_first)
        about->north += about->cell_z * found->layer.depth;
}

struct geotiff geotiff_read(FILE *file, const char *name, int band)
{
    struct tiff_session session = tiff_open_input(file, name);
    struct geotiff found = {.layer = read_shape(&session), .units = geokeys_units(session.keys)};

    check_layout(&session, band);
    band = max_int(band - 1, 0);
    found.nodata = read_nodata(session.tiff, found.layer.type);
    read_meaning(session.tiff, band, &found);
    read_place(&session, &found);
    if (found.layer.about.has_origin) {
        geokeys_spell(session.keys, true, &found.keys);
        geokeys_spell(session.keys, false, &found.level_keys);
    } else {
        found.units = (struct map_units){.up_m = found.units.up_m};
    }
    read_samples(&session, band, &found);
    tiff_close(&session);
    return found;
}
