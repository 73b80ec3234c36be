/* NumPy's array files. */
#ifndef FORMATS_RASTER_NPY_H
#define FORMATS_RASTER_NPY_H

#include <stdio.h>

#include "core/layer.h"

/* Makes `layer` the file's 2D array; its samples are the caller's to mem_free. Booleans become u8,
 * and 64-bit integers f64. */
void npy_read(FILE *file, const char *name, struct layer *layer);

/* Writes to standard output an array of shape (depth, width), or (width, depth, height). */
void npy_write(const struct layer *layer);

#endif
