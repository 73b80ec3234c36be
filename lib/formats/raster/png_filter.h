/* PNG's Paeth filter: each byte as its difference from the likeliest of three neighbours. */
#ifndef FORMATS_RASTER_PNG_FILTER_H
#define FORMATS_RASTER_PNG_FILTER_H

#include <stddef.h>
#include <stdint.h>

#include "core/simd.h"

typedef void png_filter_kernel(uint8_t *restrict to, const uint8_t *row, const uint8_t *above,
                               size_t count, size_t pixel_bytes);
SIMD_DECLARE(png_filter_kernel, png_filter);

#endif
