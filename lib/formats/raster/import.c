#include "formats/raster/import.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "formats/raster/nodata.h"
#include "formats/raster/placement.h"

#define MIN_CELL 1e-9
#define MAX_CELL 1e6
#define MIN_LIKELY_CELL_M 0.01

/* In the order of the options' words. */
static const double metres_in[] = {1, METRES_PER_FOOT, METRES_PER_US_FOOT};
enum { UNITS_DEGREES = COUNT_OF(metres_in) };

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

/* Respells a number, so that the provenance is the same however it was typed. */
static void parse_nodata(struct import *import)
{
    static struct numeral plain;

    if (!nodata_parse(import->nodata_text, &import->encoding.nodata))
        fail_usage("--nodata takes a number, inf, -inf or none, not \"%s\"", import->nodata_text);
    if (isfinite(import->encoding.nodata)) {
        plain = format_real(import->encoding.nodata);
        import->nodata_text = plain.text;
    }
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
    if (import->nodata_text)
        parse_nodata(import);
    if (import->keep_type && import->height_units > 0)
        fail_usage("--height-units makes heights of type f32; leave out --keep-type");
    if (import->keep_type && !isnan(import->encoding.range.low))
        fail_usage("--range makes heights of type f32; leave out --keep-type");
    return stream;
}

/* What the user has said, or else the file. */
static struct map_units units_of(const struct import *import)
{
    struct map_units units = import->stated;

    if (import->units >= 0 || (import->cell_text && units.in_degrees)) {
        units.in_degrees = import->units == UNITS_DEGREES;
        units.across_m = units.in_degrees ? 0 : metres_in[import->units < 0 ? 0 : import->units];
    }
    if (import->height_units >= 0)
        units.up_m = metres_in[import->height_units];
    return units;
}

static void place_layer(const struct import *import, struct map_units units, struct about *about)
{
    double scale = units.across_m > 0 ? units.across_m : 1;

    /* --cell-size is in metres unless --units says otherwise, whatever the file's are in. */
    double given_scale = import->units >= 0 ? scale : 1;

    about->in_degrees = units.in_degrees;
    about->cell_x = import->cell_text ? import->cell[0] * given_scale : about->cell_x * scale;
    about->cell_z = import->cell_text ? import->cell[1] * given_scale : about->cell_z * scale;
    about->west = import->origin_text ? import->origin[0] * given_scale : about->west * scale;
    about->north = import->origin_text ? import->origin[1] * given_scale : about->north * scale;

    /* An origin in degrees means nothing beside cells in metres. */
    if (import->cell_text && import->stated.in_degrees && !units.in_degrees)
        about->has_origin = false;
    about->has_origin = about->has_origin || import->origin_text;
    if (scale != 1 && about->cell_x == 0)
        fail_usage("--units needs --cell-size");
    if (about->in_degrees && !(about->has_origin && about->cell_x > 0))
        fail_usage("--units degrees needs --cell-size, and --origin for the latitude");
    if (about->in_degrees && fabs(about->north) > 90 + about->cell_z)
        fail_usage("%s is no latitude; give --units metres, or another --origin",
                   format_real(about->north).text);
}

/* Says so where the units have had to be guessed. A user's own --cell-size is doubted less. */
static void report_guesses(const struct import *import, struct map_units units,
                           const struct layer *layer)
{
    double cell = layer->about.cell_z;
    bool is_doubted =
        !import->cell_text || cell < MIN_LIKELY_CELL_M || (import->origin_text && cell < 1);

    if (!units.in_degrees && units.across_m == 0 && is_doubted && placement_might_be_degrees(layer))
        notice("taking cells of %g for metres; give --units metres or degrees to settle it", cell);
    if (units.across_m > 0 && units.across_m != 1 && units.up_m == 0 && !import->keep_type)
        notice("the cells are in %s, but the heights are taken for metres; give --height-units "
               "metres, feet or us-feet to settle it",
               fabs(units.across_m / METRES_PER_FOOT - 1) < 1e-3 ? "feet" : "another unit");
}

static void flip_rows(struct layer *layer)
{
    size_t length = (size_t)layer->width * type_facts[layer->type].size;
    char *spare = mem_alloc_unset(length, 1), *north = layer->samples;

    for (char *south = north + (layer->depth - 1) * length; north < south;
         north += length, south -= length) {
        memcpy(spare, north, length);
        memcpy(north, south, length);
        memcpy(south, spare, length);
    }
    mem_free(spare);
}

static void mark_holes_in_doubles(struct layer *layer, double nodata)
{
    struct range holes = nodata_samples(TYPE_F64, nodata);
    double *values = layer->samples;

    for (size_t i = 0, count = layer_cells(layer); i < count; i++)
        values[i] = nodata_holds(holes, values[i]) ? NAN : values[i];
}

static void make_heights(const struct import *import, double up_m, struct layer *layer)
{
    /* A float rounds samples of these types, and the notice must name the sample. */
    bool is_wide = layer->type == TYPE_I32 || layer->type == TYPE_U32;
    struct census exact = is_wide ? encode_census(layer) : (struct census){0};
    bool is_settled = import->nodata_text && isnan(import->encoding.nodata);

    encode_undo(layer, &import->encoding);

    double suspect = is_settled || !isnan(import->encoding.range.low) ? NAN : nodata_suspect(layer);
    if (suspect == (float)exact.low || suspect == (float)exact.high)
        suspect = suspect < 0 ? exact.low : exact.high;
    if (!isnan(suspect))
        notice("some cells hold %.10g, far from all the rest; if they are missing, give --nodata "
               "%.10g, and if not, --nodata none",
               suspect, suspect);

    float *heights = layer->samples;
    for (size_t i = 0, count = up_m > 0 && up_m != 1 ? layer_cells(layer) : 0; i < count; i++)
        heights[i] = (float)(heights[i] * up_m);
}

int import_finish(struct import *import, struct stream *stream, struct layer *layer,
                  enum type stored)
{
    import->stated.in_degrees |= layer->about.in_degrees;
    import->encoding.type = stored;
    encode_check(&import->encoding);

    struct map_units units = units_of(import);
    place_layer(import, units, &layer->about);
    if (import->flip != import->is_south_first)
        flip_rows(layer);
    if (!import->keep_type || layer->type == TYPE_F32)
        make_heights(import, units.up_m, layer);
    else if (layer->type == TYPE_F64)
        mark_holes_in_doubles(layer, import->encoding.nodata);
    report_guesses(import, units, layer);
    if (isfinite(import->encoding.nodata)) {
        layer->about.has_nodata = true;
        layer->about.nodata = import->encoding.nodata;
    }
    snprintf(layer->name, sizeof layer->name, "%s", import->layer_name);
    if (strcmp(import->layer_name, "height") == 0)
        layer->about.unit = "m";

    struct world *world = stream_new_world(stream, "heightmap");
    if (!isnan(import->sea_level))
        world_set_real(world, "sea-level", import->sea_level);
    if (import->setting.value)
        world_set(world, import->setting.key, import->setting.value);
    tile_adopt_layer(world->map, layer);
    return stream_finish(stream);
}
