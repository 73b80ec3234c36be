/* ESRI ASCII grids. */
#ifndef FORMATS_RASTER_ASC_H
#define FORMATS_RASTER_ASC_H

#include <stdio.h>

#include "core/layer.h"

/* Makes `layer` the file's grid, as f32. Its samples are the caller's to mem_free, and grow only as
 * values are read. The format has no units, so the cells' size and place must tell degrees. */
void asc_read(FILE *file, const char *name, struct layer *layer);

/* Whether a grid that asc_read took for metres would do as well for degrees. */
bool asc_might_be_degrees(const struct layer *layer);

/* Writes a 2D layer to standard output, in figures that read back exactly. `nodata` stands for
 * missing cells; NaN means the layer's own no-data value, or the customary one. */
void asc_write(const struct layer *layer, double nodata);

#endif
