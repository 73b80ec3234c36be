/* Samples as a PNG, with no chunk on colour or gamma that would invite a reader to change them. */
#ifndef FORMATS_RASTER_PNG_WRITE_H
#define FORMATS_RASTER_PNG_WRITE_H

#include "core/sample.h"
#include "core/text.h"

struct png_samples {
    const void *samples; /* by rows, top first */
    int width, height;
    enum type type; /* u8 or u16 */
    int channels;   /* 1 for grey, 3 for RGB, 4 for RGBA */
    bool has_clear;
    int clear; /* the grey to mark as transparent */
};

/* Adds the whole file to `out`. */
void png_write(struct text *out, const struct png_samples *image);

/* The same a row at a time, without `image->samples`; to standard output if `out` is NULL. */
struct png_writer *png_writer_open(struct text *out, const struct png_samples *image);
void png_writer_add_row(struct png_writer *writer, const void *samples);
void png_writer_close(struct png_writer *writer);

#endif
