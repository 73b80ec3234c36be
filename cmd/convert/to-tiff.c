#include <float.h>
#include <math.h>
#include <strings.h>

#include "core/number.h"
#include "formats/geotiff/geotiff.h"
#include "grid/gather.h"

static const char *name = "height", *crs;
static double nodata = NAN;
static int compression = GEOTIFF_LZW;

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer to write"),
    OPTION_TEXT("crs", &crs, "EPSG:N", "the coordinate system, in place of the stream's"),
    OPTION_DOUBLE("nodata", &nodata, -DBL_MAX, DBL_MAX, "the value for a missing cell"),
    OPTION_CHOICE("compress", &compression, GEOTIFF_COMPRESSION_WORDS, "how to pack the samples"),
    OPTION_END,
};

static struct program program = {
    .name = "to-tiff",
    .summary = "Write a layer as a GeoTIFF.",
    .example = "from-tiff valley.tif | flood | flow | to-tiff --layer flow > flow.tif",
    .role = ROLE_EXPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    static struct text keys;
    static struct layer layer;
    int code;

    if (crs && !(strncasecmp(crs, "EPSG:", 5) == 0 && parse_int(crs + 5, 1024, 32766, &code) &&
                 geokeys_spell_epsg(code, &keys)))
        fail_usage("--crs takes the number of a known system, such as EPSG:32611, not \"%s\"", crs);
    program.reads = name;

    struct world *world = stream_only_world(stream);
    if (!crs && world_find(world, GEOKEYS_SETTING))
        text_add(&keys, world_find(world, GEOKEYS_SETTING));
    layer = gather_last_layer(world, name, GATHER_FLAT);
    if (crs && !layer.about.has_origin)
        fail("layer \"%s\" has no place on a map; import it with --origin", name);
    geotiff_write(&layer, keys.bytes, nodata, compression);
    return stream_finish(stream);
}
