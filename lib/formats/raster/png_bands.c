#include "formats/raster/png_bands.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "formats/deflate/deflate.h"
#include "formats/raster/png_filter.h"

enum {
    BAND_BYTES = 256 << 10, /* fixed, so that the file is the same for any number of threads */
    BANDS_PER_THREAD = 4,
    MIN_COPY_BYTES = 8,
};

struct band {
    struct text packed;
    size_t length;
    uint32_t checksum;
};

struct png_bands {
    png_structp png;
    size_t sample_bytes, pixel_bytes, row_bytes;
    int rows_in_band, most_rows_held, rows_held, rows_to_come;
    uint8_t *held; /* after the row above them */
    struct band *each;
    uLong checksum;
};

static void write_data(const struct png_bands *bands, const void *bytes, size_t count)
{
    png_write_chunk(bands->png, (png_const_bytep) "IDAT", bytes, count);
}

struct png_bands *png_bands_open(png_structp png, png_infop info)
{
    struct png_bands *bands = mem_alloc(1, sizeof *bands);
    int band_count = BANDS_PER_THREAD * parallel_threads();

    bands->png = png;
    bands->sample_bytes = png_get_bit_depth(png, info) / 8;
    bands->pixel_bytes = png_get_channels(png, info) * bands->sample_bytes;
    bands->row_bytes = png_get_rowbytes(png, info);
    bands->rows_to_come = (int)png_get_image_height(png, info);
    bands->rows_in_band = (int)(BAND_BYTES / bands->row_bytes) + 1;
    bands->most_rows_held = min_int(band_count * bands->rows_in_band, bands->rows_to_come);
    bands->held = mem_alloc_unset(1 + bands->most_rows_held, bands->row_bytes);
    memset(bands->held, 0, bands->row_bytes);
    bands->each = mem_alloc(band_count, sizeof *bands->each);
    bands->checksum = adler32(0, NULL, 0);
    text_add(&bands->each[0].packed, DEFLATE_ZLIB_HEADER);
    return bands;
}

static void pack_band(void *context, int index, int worker)
{
    const struct png_bands *bands = context;
    struct band *band = &bands->each[index];
    int first_row = index * bands->rows_in_band;
    int rows = min_int(bands->rows_in_band, bands->rows_held - first_row);
    bool is_last = bands->rows_to_come == 0 && first_row + rows == bands->rows_held;
    size_t pixel = bands->pixel_bytes, line = 1 + bands->row_bytes; /* it starts with its filter */
    struct grid_hints hints = {{1, pixel, line, line + pixel}, MIN_COPY_BYTES};
    png_filter_kernel *filter = SIMD_PICK_LOOPS(png_filter);
    uint8_t *lines = mem_alloc_unset(rows, line);

    (void)worker;
    for (int row = 0; row < rows; row++) {
        const uint8_t *above = bands->held + (first_row + row) * bands->row_bytes;
        lines[row * line] = PNG_FILTER_VALUE_PAETH;
        filter(lines + row * line + 1, above + bands->row_bytes, above, bands->row_bytes, pixel);
    }
    band->length = rows * line;
    band->checksum = deflate_checksum(lines, band->length);
    deflate_grid(lines, band->length, &hints, is_last, &band->packed);
    mem_free(lines);
}

static void write_held(struct png_bands *bands)
{
    int count = ceil_div(bands->rows_held, bands->rows_in_band);

    parallel_for(count, pack_band, bands);
    for (struct band *band = bands->each; band < bands->each + count; band++) {
        write_data(bands, band->packed.bytes, band->packed.length);
        bands->checksum = adler32_combine(bands->checksum, band->checksum, (z_off_t)band->length);
        text_clear(&band->packed);
    }
    memcpy(bands->held, bands->held + bands->rows_held * bands->row_bytes, bands->row_bytes);
    bands->rows_held = 0;
}

static void copy_high_bytes_first(uint8_t *restrict to, const uint8_t *restrict from, size_t count)
{
    for (size_t i = 0; i < count; i += 2) {
        to[i] = from[i + 1];
        to[i + 1] = from[i];
    }
}

void png_bands_add_row(struct png_bands *bands, const void *samples)
{
    if (bands->rows_to_come == 0)
        abort();

    uint8_t *row = bands->held + ++bands->rows_held * bands->row_bytes;
    if (bands->sample_bytes == 1)
        memcpy(row, samples, bands->row_bytes);
    else
        copy_high_bytes_first(row, samples, bands->row_bytes);
    if (--bands->rows_to_come == 0 || bands->rows_held == bands->most_rows_held)
        write_held(bands);
}

void png_bands_close(struct png_bands *bands)
{
    unsigned char checksum[4];

    if (bands->rows_to_come)
        abort();
    png_save_uint_32(checksum, (png_uint_32)bands->checksum);
    write_data(bands, checksum, sizeof checksum);
    png_write_chunk(bands->png, (png_const_bytep) "IEND", NULL, 0);
    for (int i = 0; i < BANDS_PER_THREAD * parallel_threads(); i++)
        text_free(&bands->each[i].packed);
    mem_free(bands->each);
    mem_free(bands->held);
    mem_free(bands);
}
