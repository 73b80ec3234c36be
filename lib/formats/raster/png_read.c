#include "formats/raster/png_read.h"

#include <math.h>
#include <png.h>
#include <stdint.h>

#include "core/fail.h"
#include "core/file.h"
#include "core/memory.h"
#include "formats/raster/signature.h"

/* No ground lies beyond these, and the wrong packing puts it there. */
#define MIN_PACKED_M (-12000)
#define MAX_PACKED_M 30000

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

static bool has_colour(const struct pixels *pixels, size_t count)
{
    for (size_t i = 0; pixels->channels >= 3 && i < count; i++) {
        size_t first = i * pixels->channels;
        double red = sample_get(pixels->samples, pixels->type, first);
        if ((red != sample_get(pixels->samples, pixels->type, first + 1) ||
             red != sample_get(pixels->samples, pixels->type, first + 2)) &&
            !is_clear(pixels, i))
            return true;
    }
    return false;
}

static void unpack_metres(struct layer *layer, const struct pixels *pixels,
                          enum png_encoding encoding, const char *name)
{
    size_t count = layer_cells(layer), likely = 0, unlikely = 0;
    float *heights = mem_alloc_unset(count, sizeof *heights);

    for (size_t i = 0; i < count; i++) {
        const uint8_t *colour = (const uint8_t *)pixels->samples + i * pixels->channels;
        int number = colour[0] << 16 | colour[1] << 8 | colour[2];
        double metres =
            encoding == PNG_TERRAIN_RGB ? (number - 100000) / 10.0 : number / 256.0 - 32768;
        heights[i] = is_clear(pixels, i) ? NAN : (float)metres;
        likely += heights[i] >= MIN_PACKED_M && heights[i] <= MAX_PACKED_M;
        unlikely += number != 0 && (heights[i] < MIN_PACKED_M || heights[i] > MAX_PACKED_M);
    }
    if (unlikely > likely)
        notice("most heights in %s are beyond any on Earth; it may need --encoding %s", name,
               encoding == PNG_TERRAIN_RGB ? "terrarium" : "terrain-rgb");
    mem_free(pixels->samples);
    layer->samples = heights;
    layer->type = TYPE_F32;
}

static enum type take_pixels(struct layer *layer, const struct pixels *pixels,
                             enum png_encoding encoding, const char *name)
{
    if (encoding > PNG_BRIGHTNESS) {
        if (pixels->channels < 3 || pixels->type != TYPE_U8)
            fail("%s is %s, and packed heights are colours of 8 bits; leave out --encoding", name,
                 pixels->channels < 3 ? "grey" : "of 16 bits");
        unpack_metres(layer, pixels, encoding, name);
        return TYPE_F32;
    }
    if (encoding == PNG_UNSTATED && has_colour(pixels, layer_cells(layer)))
        notice("taking the colours of %s by their brightness; give --encoding terrain-rgb or "
               "terrarium for a web map's tile, or brightness to settle it",
               name);
    if (pixels->channels == 1)
        layer->samples = pixels->samples;
    else
        make_grey(layer, pixels);
    return pixels->type;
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

enum type png_read(FILE *file, const char *name, enum png_encoding encoding, struct layer *layer)
{
    struct source source = {file, name};
    png_byte signature[SIGNATURE_BYTES];
    size_t got = file_read(file, name, signature, sizeof signature);

    if (got < sizeof signature || png_sig_cmp(signature, 0, sizeof signature) != 0) {
        if (png_sig_cmp(signature, 0, got < 4 ? got : 4) == 0)
            fail("%s is a damaged PNG: it is cut short, or was copied as text", name);
        signature_refuse_known(name, signature, got);
        fail("%s is not a PNG; see worldpipe-exchange(7) for other formats", name);
    }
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
    return take_pixels(layer, &pixels, encoding, name);
}
