#include "formats/geotiff/geotiff.h"
#include "formats/raster/import.h"

static int band;
static struct import import = IMPORT_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_INT("band", &band, 1, GEOTIFF_MAX_BANDS, "the band to read; the first"),
    IMPORT_TYPED_OPTIONS(import),
    OPTION_END,
};

static const struct program program = {
    .name = "from-tiff",
    .summary = "Read a GeoTIFF as a heightmap.",
    .example = "from-tiff valley.tif | grid-mend | erode | to-tiff > eroded.tif",
    .role = ROLE_IMPORT,
    .options = options,
};

/* A scale and an offset are a range by another name. */
static void heed_scale(const struct geotiff *file)
{
    struct range span = encode_span(file->layer.type);

    if ((file->scale == 1 && file->offset == 0) || options_given("range") || import.keep_type)
        return;
    if (!(file->scale > 0 && file->scale * (span.high - span.low) + fabs(file->offset) < 1e30))
        fail("the file scales its samples by %g; give --range in place of that", file->scale);
    import.encoding.range = (struct range){file->offset + file->scale * span.low,
                                           file->offset + file->scale * span.high};
}

/* The coordinate system holds only while the map is where the file put it. */
static const char *keys_to_keep(const struct geotiff *file)
{
    bool is_converted = import.height_units > 0 || (file->units.up_m != 0 && file->units.up_m != 1);

    if (import.cell_text || import.origin_text || import.units >= 0)
        return NULL;
    return is_converted ? file->level_keys.bytes : file->keys.bytes;
}

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&import, &program, argc, argv);
    static struct geotiff file;

    file = geotiff_read(program_input(), program_input_name(), band);
    heed_scale(&file);
    if (!import.nodata_text)
        import.encoding.nodata = file.nodata;
    import.stated = file.units;
    import.is_south_first = file.is_south_first;
    import.setting = (struct setting){GEOKEYS_SETTING, keys_to_keep(&file), true};
    return import_finish(&import, stream, &file.layer, file.layer.type);
}
