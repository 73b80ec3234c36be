#include "formats/raster/import.h"
#include "formats/raster/npy.h"

static const struct program program = {
    .name = "from-npy",
    .summary = "Read a NumPy array of shape (rows, columns) as a heightmap.",
    .example = "from-npy --cell-size 30 hills.npy | flood | flow > hills.wp",
    .role = ROLE_IMPORT,
    .options = import_typed_options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&program, argc, argv);
    struct layer layer;

    npy_read(program_input(), program_input_name(), &layer);
    return import_finish(stream, &layer, layer.type);
}
