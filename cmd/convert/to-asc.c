#include <float.h>
#include <math.h>

#include "core/memory.h"
#include "formats/raster/asc.h"
#include "grid/gather.h"

static const char *name = "height";
static double nodata = NAN;

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer to write"),
    OPTION_DOUBLE("nodata", &nodata, -DBL_MAX, DBL_MAX, "the value for a missing cell"),
    OPTION_END,
};

static struct program program = {
    .name = "to-asc",
    .summary = "Write a layer as an ESRI ASCII grid.",
    .example = "from-asc valley.asc | flood | to-asc --layer filled > filled.asc",
    .role = ROLE_REPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    program.reads = name;
    struct layer layer = gather_only_layer(stream, name, GATHER_FLAT);
    asc_write(&layer, nodata);
    mem_free(layer.samples);
    return stream_finish(stream);
}
