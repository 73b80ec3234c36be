#include "formats/raster/png_read.h"

#include <math.h>
#include <png.h>
#include <stdint.h>

#include "core/fail.h"
#include "core/file.h"
#include "core/memory.h"

enum {
    SIGNATURE_BYTES = 8,
    /* Rec. 709's shares of brightness. They sum to the whole, so a grey keeps its value. */
    RED_SHARE = 2126,
    GREEN_SHARE = 7152,
    BLUE_SHARE = 722,
    ALL_SHARES = RED_SHARE + GREEN_SHARE + BLUE_SHARE,
};

struct source {
    FILE *file;
    const char *name;
};

static void on_error(png_structp png, const char *message)
{
    const struct source *source = png_get_error_ptr(png);

    fail("%s is a damaged PNG: %s", source->name, message);
}

/* Warnings are of chunks that do not bear on the samples. */
static void on_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep bytes, size_t count)
{
    const struct source *source = png_get_io_ptr(png);

    if (file_read(source->file, source->name, bytes, count) < count)
        fail("%s is cut short: it ends before the PNG does", source->name);
}

/* Pixels of 1 to 4 channels: grey or red, green and blue, then alpha if the number is even. */
struct pixels {
    void *samples;
    enum type type;
    size_t channels;
};

static bool is_clear(const struct pixels *pixels, size_t index)
{
    return pixels->channels % 2 == 0 &&
           2 * sample_get(pixels->samples, pixels->type, (index + 1) * pixels->channels - 1) <
               type_facts[pixels->type].high;
}

static double brightness(const struct pixels *pixels, size_t index)
{
    size_t first = index * pixels->channels;
    double red = sample_get(pixels->samples, pixels->type, first);

    if (pixels->channels < 3)
        return red;
    return rint((RED_SHARE * red +
                 GREEN_SHARE * sample_get(pixels->samples, pixels->type, first + 1) +
                 BLUE_SHARE * sample_get(pixels->samples, pixels->type, first + 2)) /
                ALL_SHARES);
}

static void make_grey(struct layer *layer, const struct pixels *pixels)
{
    size_t count = layer_cells(layer);

    for (size_t i = 0; i < count && layer->type != TYPE_F32; i++)
        if (is_clear(pixels, i))
            layer->type = TYPE_F32;
    layer->samples = mem_alloc_unset(count, type_facts[layer->type].size);
    for (size_t i = 0; i < count; i++)
        sample_put(layer->samples, layer->type, i,
                   is_clear(pixels, i) ? NAN : brightness(pixels, i));
    mem_free(pixels->samples);
}

/* One transparent grey is how GDAL and to-png write a no-data value. */
static void note_nodata(png_structp png, png_infop info, struct about *about)
{
    png_color_16p clear;

    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY && png_get_bit_depth(png, info) >= 8 &&
        png_get_tRNS(png, info, NULL, NULL, &clear)) {
        about->has_nodata = true;
        about->nodata = clear->gray;
    }
}

enum type png_read(FILE *file, const char *name, struct layer *layer)
{
    struct source source = {file, name};
    png_byte signature[SIGNATURE_BYTES];

    if (file_read(file, name, signature, sizeof signature) < sizeof signature ||
        png_sig_cmp(signature, 0, sizeof signature) != 0)
        fail("%s is not a PNG; see worldpipe-exchange(7) for other formats", name);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        fail("out of memory for reading %s", name);
    png_set_read_fn(png, &source, on_read);
    png_set_sig_bytes(png, sizeof signature);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);

    *layer = (struct layer){.name = "height",
                            .type = png_get_bit_depth(png, info) == 16 ? TYPE_U16 : TYPE_U8,
                            .width = (int)png_get_image_width(png, info),
                            .depth = (int)png_get_image_height(png, info)};
    layer_check_limits(layer);
    note_nodata(png, info, &layer->about);
    png_set_expand(png);
    png_set_swap(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    size_t row_bytes = png_get_rowbytes(png, info);
    struct pixels pixels = {mem_alloc((size_t)layer->depth, row_bytes), layer->type,
                            png_get_channels(png, info)};
    for (int pass = 0; pass < passes; pass++)
        for (int z = 0; z < layer->depth; z++)
            png_read_row(png, (png_bytep)pixels.samples + (size_t)z * row_bytes, NULL);
    png_read_end(png, NULL);
    png_destroy_read_struct(&png, &info, NULL);

    if (pixels.channels == 1)
        layer->samples = pixels.samples;
    else
        make_grey(layer, &pixels);
    return pixels.type;
}
