#include "formats/raster/png_write.h"

#include <png.h>
#include <zlib.h>

#include "core/fail.h"

static void on_error(png_structp png, const char *message)
{
    (void)png;
    fail("cannot make a PNG: %s", message);
}

static void on_write(png_structp png, png_bytep bytes, size_t count)
{
    text_add_bytes(png_get_io_ptr(png), bytes, count);
}

static void on_flush(png_structp png)
{
    (void)png;
}

void png_write(struct text *out, const struct png_samples *image)
{
    static const int colour_types[] = {
        [1] = PNG_COLOR_TYPE_GRAY, [3] = PNG_COLOR_TYPE_RGB, [4] = PNG_COLOR_TYPE_RGBA};
    size_t sample_bytes = type_facts[image->type].size;
    size_t row_bytes = (size_t)image->width * (size_t)image->channels * sample_bytes;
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
    /* Filtered terrain has runs but few longer repeats, so searching for those is time lost. */
    png_set_filter(png, 0, PNG_FILTER_PAETH);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    png_set_swap(png);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)image->samples + (size_t)y * row_bytes);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}
