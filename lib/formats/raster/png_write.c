#include "formats/raster/png_write.h"

#include <png.h>

#include "core/fail.h"
#include "core/file.h"
#include "core/memory.h"
#include "formats/raster/png_bands.h"

struct png_writer {
    png_structp png;
    png_infop info;
    struct png_bands *bands;
};

static void on_error(png_structp png, const char *message)
{
    (void)png;
    fail("cannot make a PNG: %s", message);
}

static void on_write(png_structp png, png_bytep bytes, size_t count)
{
    struct text *out = png_get_io_ptr(png);

    if (out)
        text_add_bytes(out, bytes, count);
    else
        output_write(bytes, count);
}

static void on_flush(png_structp png)
{
    (void)png;
}

struct png_writer *png_writer_open(struct text *out, const struct png_samples *image)
{
    static const int colour_types[] = {
        [1] = PNG_COLOR_TYPE_GRAY, [3] = PNG_COLOR_TYPE_RGB, [4] = PNG_COLOR_TYPE_RGBA};
    size_t sample_bytes = type_facts[image->type].size;
    struct png_writer *writer = mem_alloc(1, sizeof *writer);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(png);

    if (!info)
        fail("out of memory for making a PNG");
    png_set_write_fn(png, out, on_write, on_flush);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height,
                 8 * (int)sample_bytes, colour_types[image->channels], PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (image->has_clear)
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = (png_uint_16)image->clear});
    png_write_info(png, info);
    *writer = (struct png_writer){png, info, png_bands_open(png, info)};
    return writer;
}

void png_writer_add_row(struct png_writer *writer, const void *samples)
{
    png_bands_add_row(writer->bands, samples);
}

void png_writer_close(struct png_writer *writer)
{
    png_bands_close(writer->bands);
    png_destroy_write_struct(&writer->png, &writer->info);
    mem_free(writer);
}

void png_write(struct text *out, const struct png_samples *image)
{
    struct png_writer *writer = png_writer_open(out, image);
    size_t row_bytes =
        (size_t)image->width * (size_t)image->channels * type_facts[image->type].size;

    for (int y = 0; y < image->height; y++)
        png_writer_add_row(writer, (const char *)image->samples + (size_t)y * row_bytes);
    png_writer_close(writer);
}
