/* A PNG as data: its samples as they stand, whatever it says of gamma. */
#ifndef FORMATS_RASTER_PNG_READ_H
#define FORMATS_RASTER_PNG_READ_H

#include <stdio.h>

#include "core/layer.h"

/* Gives `layer` its size and samples, and returns their type in the file: u16, or u8 for any lesser
 * depth. Colours become their brightness. If any pixel is more than half transparent, the layer is
 * f32 with those cells missing. The samples are the caller's to mem_free. */
enum type png_read(FILE *file, const char *name, struct layer *layer);

#endif
