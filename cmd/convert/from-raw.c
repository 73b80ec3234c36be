#include "formats/raster/bare.h"
#include "formats/raster/import.h"

static struct size size;
static int type = TYPE_F32;
static int big_endian;
static struct import import = IMPORT_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_SIZE("size", &size, 1, LAYER_MAX_SIDE, "the grid's width and depth, in cells"),
    OPTION_CHOICE("type", &type, TYPE_WORDS, "of the samples"),
    OPTION_CHOICE("byte-order", &big_endian, "little|big", "of the samples"),
    IMPORT_TYPED_OPTIONS(import),
    OPTION_END,
};

static const struct program program = {
    .name = "from-raw",
    .summary = "Read bare samples, row by row from the north, as a heightmap.",
    .example = "from-raw --size 1025x1025 --type u16 --range 0..600 hills.r16 | erode > hills.wp",
    .role = ROLE_IMPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&import, &program, argc, argv);
    struct layer layer = {.name = "height", .type = type, .width = size.width, .depth = size.depth};

    if (!size.width)
        fail_usage("bare samples do not tell their size; give --size WxD");
    layer_check_limits(&layer);
    layer.samples = bare_read(program_input(), program_input_name(), size, type_facts[type].size);
    if (big_endian)
        bare_swap(layer.samples, layer_cells(&layer), type_facts[type].size);
    return import_finish(&import, stream, &layer, type);
}
