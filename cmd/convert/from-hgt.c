#include "formats/raster/hgt.h"
#include "formats/raster/import.h"

static const char *tile;
static struct import import = IMPORT_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_TEXT("tile", &tile, "NAME", "such as N43E007, if the file is not so named"),
    IMPORT_OPTIONS(import),
    OPTION_END,
};

static const struct program program = {
    .name = "from-hgt",
    .summary = "Read an SRTM elevation tile as a heightmap.",
    .example = "from-hgt --sea-level 0 N43E007.hgt | flood | flow | grid-render > nice.png",
    .role = ROLE_IMPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = import_start(&import, &program, argc, argv);
    FILE *file = program_input();
    struct hgt_corner corner;
    struct layer layer;
    bool placed = hgt_parse_name(tile ? tile : program_input_name(), &corner);

    if (tile && !placed)
        fail_usage("--tile takes a name such as N43E007, not \"%s\"", tile);
    hgt_read(file, program_input_name(), placed ? &corner : NULL, &layer);
    if (!placed && !options_given("cell-size"))
        notice("no name tells this tile's latitude, so its cells are as wide as at the equator; "
               "give --tile, such as N43E007");
    return import_finish(&import, stream, &layer, layer.type);
}
