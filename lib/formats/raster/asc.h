/* ESRI ASCII grids. */
#ifndef FORMATS_RASTER_ASC_H
#define FORMATS_RASTER_ASC_H

#include <stdio.h>

#include "core/layer.h"

#define ASC_USUAL_NODATA (-9999.0) /* in a file that states none */

/* Makes `layer` the file's grid, as f32. Its samples are the caller's to mem_free, and grow only as
 * values are read. `nodata`, unless NULL, marks missing cells too, and overrules the usual value.
 */
void asc_read(FILE *file, const char *name, const double *nodata, struct layer *layer);

/* Writes a 2D layer to standard output, in figures that read back exactly. `nodata` stands for
 * missing cells; NaN means the layer's own no-data value, or the customary one. */
void asc_write(const struct layer *layer, double nodata);

#endif
