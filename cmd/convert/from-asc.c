#include "formats/raster/asc.h"
#include "formats/raster/import.h"
#include "formats/raster/placement.h"

static struct import import = IMPORT_DEFAULTS;

static const struct option_rule options[] = {
    IMPORT_OPTIONS(import),
    OPTION_END,
};

static const struct program program = {
    .name = "from-asc",
    .summary = "Read an ESRI ASCII grid as a heightmap.",
    .example = "from-asc valley.asc | erode | flood | flow | rivers | grid-render > valley.png",
    .role = ROLE_IMPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&import, &program, argc, argv);
    struct layer layer;

    asc_read(program_input(), program_input_name(),
             import.nodata_text ? &import.encoding.nodata : NULL, &layer);
    if (program_has_file())
        import.stated = prj_read_beside(program_input_name());
    if (import.stated.in_degrees) /* as a .prj often says by default, whatever the grid is in */
        import.stated.in_degrees = layer.about.has_origin && placement_might_be_degrees(&layer);
    else if (import.stated.across_m == 0)
        import.stated.in_degrees = placement_is_degrees(&layer);
    return import_finish(&import, stream, &layer, TYPE_F64);
}
