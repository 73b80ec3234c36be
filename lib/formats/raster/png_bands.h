/* The rows of a PNG, deflated in bands so that threads can share the work. Each band ends on a byte
 * boundary, and together they are one zlib stream. */
#ifndef FORMATS_RASTER_PNG_BANDS_H
#define FORMATS_RASTER_PNG_BANDS_H

#include <png.h>

/* For a file whose header has been written, with samples of 8 or 16 bits. */
struct png_bands *png_bands_open(png_structp png, png_infop info);
void png_bands_add_row(struct png_bands *bands, const void *samples);

/* Ends the file, which must have all its rows. */
void png_bands_close(struct png_bands *bands);

#endif
