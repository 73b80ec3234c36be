#include "formats/raster/import.h"
#include "formats/raster/png_read.h"

static struct import import = IMPORT_DEFAULTS;
static int encoding = PNG_UNSTATED;

static const struct option_rule options[] = {
    OPTION_CHOICE("encoding", &encoding, PNG_ENCODING_WORDS, "how a colour gives a height"),
    IMPORT_TYPED_OPTIONS(import),
    OPTION_END,
};

static const struct program program = {
    .name = "from-png",
    .summary = "Read a PNG of 8 or 16 bits as a heightmap.",
    .example = "from-png --range 0..600 --cell-size 2 hills.png | erode > hills.wp",
    .role = ROLE_IMPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&import, &program, argc, argv);
    struct layer layer;

    if (encoding > PNG_BRIGHTNESS && !isnan(import.encoding.range.low))
        fail_usage("packed heights are metres already; leave out --range");

    enum type stored = png_read(program_input(), program_input_name(), encoding, &layer);
    return import_finish(&import, stream, &layer, stored);
}
