#include "formats/raster/import.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "core/number.h"
#include "formats/raster/encode.h"

#define MIN_CELL 1e-9
#define MAX_CELL 1e6
#define MAX_SEA_LEVEL_M 1e6

enum units {
    UNITS_UNSTATED = -1,
    UNITS_METRES,
    UNITS_DEGREES,
};

static const char *layer_name = "height", *cell_text, *origin_text;
static double cell[2], origin[2], sea_level = NAN;
static int units = UNITS_UNSTATED;
static bool keep_type;
static struct encoding encoding = {.range = {NAN, NAN}, .nodata = NAN};

const struct option_rule import_options[] = {
    OPTION_TEXT("layer", &layer_name, "NAME", "what to call the layer"),
    OPTION_TEXT("cell-size", &cell_text, "W[xD]", "a cell's side, or its width and depth"),
    OPTION_TEXT("origin", &origin_text, "WEST,NORTH", "map coordinates of the north-west corner"),
    OPTION_CHOICE("units", &units, "metres|degrees", "of the cell size and origin"),
    OPTION_DOUBLE("nodata", &encoding.nodata, -DBL_MAX, DBL_MAX, "the sample of a missing cell"),
    OPTION_DOUBLE("sea-level", &sea_level, -MAX_SEA_LEVEL_M, MAX_SEA_LEVEL_M,
                  "the height of the sea, if there is one"),
    OPTION_END,
};

const struct option_rule import_typed_options[] = {
    OPTION_RANGE("range", &encoding.range, "the heights of the type's lowest and highest samples"),
    OPTION_FLAG("keep-type", &keep_type, "leave the samples in their type, as for classes"),
    OPTION_TABLE(import_options),
    OPTION_END,
};

static bool parse_cell(const char *text, double sides[2])
{
    /* To strtod, "0x1" would be one number. */
    if (strpbrk(text, "xX")) {
        if (!parse_real_pair(text, "x", sides))
            return false;
    } else if (parse_real(text, &sides[0])) {
        sides[1] = sides[0];
    }
    return sides[0] >= MIN_CELL && sides[0] <= MAX_CELL && sides[1] >= MIN_CELL &&
           sides[1] <= MAX_CELL;
}

struct stream *import_start(const struct program *program, int argc, char **argv)
{
    struct stream *stream = stream_start(program, argc, argv);

    if (!name_is_valid(layer_name))
        fail_usage("--layer takes a name of letters, digits, - and _, not \"%s\"", layer_name);
    if (cell_text && !parse_cell(cell_text, cell))
        fail_usage("--cell-size takes a length such as 30, or two such as 67x93, not \"%s\"",
                   cell_text);
    if (origin_text && !parse_real_pair(origin_text, ",", origin))
        fail_usage("--origin takes two numbers such as 380000,3810000, not \"%s\"", origin_text);
    if (keep_type && !isnan(encoding.range.low))
        fail_usage("--range makes heights of type f32; leave out --keep-type");
    return stream;
}

static void place_layer(struct about *about)
{
    if (cell_text) {
        /* An origin in degrees means nothing beside cells in metres. */
        if (about->in_degrees && units != UNITS_DEGREES)
            about->has_origin = about->in_degrees = false;
        about->cell_x = cell[0];
        about->cell_z = cell[1];
    }
    if (origin_text) {
        about->has_origin = true;
        about->west = origin[0];
        about->north = origin[1];
    }
    if (units != UNITS_UNSTATED)
        about->in_degrees = units == UNITS_DEGREES;
    if (about->in_degrees && !(about->has_origin && about->cell_x > 0))
        fail_usage("--units degrees needs --cell-size, and --origin for the latitude");
    if (about->in_degrees && fabs(about->north) > 90 + about->cell_z)
        fail_usage("%s is no latitude; give --units metres, or another --origin",
                   format_real(about->north).text);
}

int import_finish(struct stream *stream, struct layer *layer, enum type stored)
{
    encoding.type = stored;
    encode_check(&encoding);
    place_layer(&layer->about);
    if (!keep_type || layer->type == TYPE_F32)
        encode_undo(layer, &encoding);
    else if (layer->type == TYPE_F64)
        for (double *value = layer->samples, *end = value + layer_cells(layer); value < end;
             value++)
            *value = *value == encoding.nodata ? NAN : *value;
    if (!isnan(encoding.nodata)) {
        layer->about.has_nodata = true;
        layer->about.nodata = encoding.nodata;
    }
    snprintf(layer->name, sizeof layer->name, "%s", layer_name);
    if (strcmp(layer_name, "height") == 0)
        layer->about.unit = "m";

    struct world *world = stream_new_world(stream, "heightmap");
    if (!isnan(sea_level))
        world_set_real(world, "sea-level", sea_level);
    tile_adopt_layer(world->map, layer);
    return stream_finish(stream);
}
