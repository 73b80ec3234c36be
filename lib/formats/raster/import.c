#include "formats/raster/import.h"

#include <math.h>
#include <string.h>

#include "core/number.h"

#define MIN_CELL 1e-9
#define MAX_CELL 1e6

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

struct stream *import_start(struct import *import, const struct program *program, int argc,
                            char **argv)
{
    struct stream *stream = stream_start(program, argc, argv);

    if (!name_is_valid(import->layer_name))
        fail_usage("--layer takes a name of letters, digits, - and _, not \"%s\"",
                   import->layer_name);
    if (import->cell_text && !parse_cell(import->cell_text, import->cell))
        fail_usage("--cell-size takes a length such as 30, or two such as 67x93, not \"%s\"",
                   import->cell_text);
    if (import->origin_text && !parse_real_pair(import->origin_text, ",", import->origin))
        fail_usage("--origin takes two numbers such as 380000,3810000, not \"%s\"",
                   import->origin_text);
    if (import->keep_type && !isnan(import->encoding.range.low))
        fail_usage("--range makes heights of type f32; leave out --keep-type");
    return stream;
}

static void place_layer(const struct import *import, struct about *about)
{
    if (import->cell_text) {
        /* An origin in degrees means nothing beside cells in metres. */
        if (about->in_degrees && import->units != UNITS_DEGREES)
            about->has_origin = about->in_degrees = false;
        about->cell_x = import->cell[0];
        about->cell_z = import->cell[1];
    }
    if (import->origin_text) {
        about->has_origin = true;
        about->west = import->origin[0];
        about->north = import->origin[1];
    }
    if (import->units != UNITS_UNSTATED)
        about->in_degrees = import->units == UNITS_DEGREES;
    if (about->in_degrees && !(about->has_origin && about->cell_x > 0))
        fail_usage("--units degrees needs --cell-size, and --origin for the latitude");
    if (about->in_degrees && fabs(about->north) > 90 + about->cell_z)
        fail_usage("%s is no latitude; give --units metres, or another --origin",
                   format_real(about->north).text);
}

int import_finish(struct import *import, struct stream *stream, struct layer *layer,
                  enum type stored)
{
    import->encoding.type = stored;
    encode_check(&import->encoding);
    place_layer(import, &layer->about);
    if (!import->keep_type || layer->type == TYPE_F32)
        encode_undo(layer, &import->encoding);
    else if (layer->type == TYPE_F64)
        for (double *value = layer->samples, *end = value + layer_cells(layer); value < end;
             value++)
            *value = *value == import->encoding.nodata ? NAN : *value;
    if (!isnan(import->encoding.nodata)) {
        layer->about.has_nodata = true;
        layer->about.nodata = import->encoding.nodata;
    }
    snprintf(layer->name, sizeof layer->name, "%s", import->layer_name);
    if (strcmp(import->layer_name, "height") == 0)
        layer->about.unit = "m";

    struct world *world = stream_new_world(stream, "heightmap");
    if (!isnan(import->sea_level))
        world_set_real(world, "sea-level", import->sea_level);
    tile_adopt_layer(world->map, layer);
    return stream_finish(stream);
}
