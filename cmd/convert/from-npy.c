#include "formats/raster/import.h"
#include "formats/raster/npy.h"

static struct import import = IMPORT_DEFAULTS;

static const struct option_rule options[] = {
    IMPORT_TYPED_OPTIONS(import),
    OPTION_END,
};

static const struct program program = {
    .name = "from-npy",
    .summary = "Read a NumPy array of shape (rows, columns) as a heightmap.",
    .example = "from-npy --cell-size 30 hills.npy | flood | flow > hills.wp",
    .role = ROLE_IMPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&import, &program, argc, argv);
    struct layer layer;

    npy_read(program_input(), program_input_name(), &layer);
    return import_finish(&import, stream, &layer, layer.type);
}
