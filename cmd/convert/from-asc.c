#include "formats/raster/asc.h"
#include "formats/raster/import.h"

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

    asc_read(program_input(), program_input_name(), &layer);
    if (asc_might_be_degrees(&layer) && !options_given("units") && !options_given("cell-size"))
        notice("taking cells of %g for metres; give --units metres or degrees to settle it",
               layer.about.cell_z);
    return import_finish(&import, stream, &layer, layer.type);
}
