/* The plainest OpenEXR image: one channel of 32-bit floats, uncompressed. */
#ifndef FORMATS_RASTER_EXR_H
#define FORMATS_RASTER_EXR_H

#include "core/geometry.h"
#include "core/text.h"

/* Adds the whole file to `out`. The samples, by rows from the top, keep their exact bits. */
void exr_write(struct text *out, const void *samples, struct size size);

#endif
