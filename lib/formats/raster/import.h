/* What the programs that bring in a heightmap share: options for what a format does not say, and
 * the world that they make. */
#ifndef FORMATS_RASTER_IMPORT_H
#define FORMATS_RASTER_IMPORT_H

#include <math.h>

#include "core/stream.h"
#include "formats/raster/encode.h"
#include "formats/raster/prj.h"

struct import {
    const char *layer_name, *cell_text, *origin_text, *nodata_text;
    double cell[2], origin[2]; /* what those texts say */
    int units, height_units;   /* -1 if not given */
    double sea_level;
    bool flip, keep_type;
    struct encoding encoding;

    /* For the program to set, from what the file says. */
    struct map_units stated;
    bool is_south_first;
    struct setting setting; /* for the world, unless its value is NULL */
};

/* clang-format off */
#define IMPORT_DEFAULTS {                                                      \
    .layer_name = "height", .units = -1, .height_units = -1, .sea_level = NAN, \
    .encoding = {.range = {NAN, NAN}, .nodata = NAN},                          \
}
#define IMPORT_OPTIONS(to)                                                            \
    OPTION_TEXT("layer", &(to).layer_name, "NAME", "what to call the layer"),         \
    OPTION_TEXT("cell-size", &(to).cell_text, "W[xD]",                                \
                "a cell's side, or its width and depth"),                             \
    OPTION_TEXT("origin", &(to).origin_text, "WEST,NORTH",                            \
                "map coordinates of the north-west corner"),                          \
    OPTION_CHOICE("units", &(to).units, "metres|feet|us-feet|degrees",                \
                  "of the cell size and origin"),                                     \
    OPTION_CHOICE("height-units", &(to).height_units, "metres|feet|us-feet",          \
                  "of the heights, which become metres"),                             \
    OPTION_TEXT("nodata", &(to).nodata_text, "V",                                     \
                "the sample of a missing cell: a number, inf, -inf or none"),         \
    OPTION_DOUBLE("sea-level", &(to).sea_level, -1e6, 1e6,                            \
                  "the height of the sea, if there is one"),                          \
    OPTION_FLAG("flip", &(to).flip, "the rows run from the south, as in Unity's RAW")

/* For formats whose samples have a type. */
#define IMPORT_TYPED_OPTIONS(to)                                                                  \
    OPTION_RANGE("range", &(to).encoding.range,                                                   \
                 "the heights of the type's lowest and highest samples"),                         \
    OPTION_FLAG("keep-type", &(to).keep_type, "leave the samples in their type, as for classes"), \
    IMPORT_OPTIONS(to)
/* clang-format on */

/* stream_start, then a check of those options. */
struct stream *import_start(struct import *import, const struct program *program, int argc,
                            char **argv);

/* Makes the layer, whose samples it takes over, into a world, and ends the stream. `stored` is the
 * type that the file had. Returns the exit status. */
int import_finish(struct import *import, struct stream *stream, struct layer *layer,
                  enum type stored);

#endif
