#include "formats/raster/import.h"
#include "formats/raster/png_read.h"

static const struct program program = {
    .name = "from-png",
    .summary = "Read a PNG of 8 or 16 bits as a heightmap.",
    .example = "from-png --range 0..600 --cell-size 2 hills.png | erode > hills.wp",
    .role = ROLE_IMPORT,
    .options = import_typed_options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&program, argc, argv);
    struct layer layer;
    enum type stored = png_read(program_input(), program_input_name(), &layer);

    return import_finish(stream, &layer, stored);
}
