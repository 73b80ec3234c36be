/* A PNG as data: its samples as they stand, whatever it says of gamma. */
#ifndef FORMATS_RASTER_PNG_READ_H
#define FORMATS_RASTER_PNG_READ_H

#include <stdio.h>

#include "core/layer.h"

/* How a colour gives a height. Web maps pack metres into the three bytes of one. */
enum png_encoding {
    PNG_UNSTATED = -1, /* as brightness, with a notice if any pixel is not grey */
    PNG_BRIGHTNESS,
    PNG_TERRAIN_RGB,
    PNG_TERRARIUM,
};

#define PNG_ENCODING_WORDS "brightness|terrain-rgb|terrarium" /* for OPTION_CHOICE */

/* Gives `layer` its size and samples, and returns their type in the file: u16, u8 for any lesser
 * depth, or f32 for packed metres. If any pixel is more than half transparent, the layer is f32
 * with those cells missing. The samples are the caller's to mem_free. */
enum type png_read(FILE *file, const char *name, enum png_encoding encoding, struct layer *layer);

#endif
