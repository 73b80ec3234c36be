#include "formats/raster/png_bands.h"

#include <stdlib.h>
#include <zlib.h>

#include "core/fail.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/parallel.h"

enum {
    BAND_BYTES = 256 << 10, /* fixed, so that the file is the same for any number of threads */
    BANDS_AT_ONCE = 16,
    DEFLATE_LEVEL = 4,
    FLUSH_MARK_BYTES = 16,
};

struct band {
    unsigned char *packed;
    size_t length, packed_length;
    uLong adler;
};

struct png_bands {
    png_structp png;
    size_t pixel_bytes;
    size_t row_bytes; /* with the byte that names its filter */
    int rows_in_band, rows_held, rows_to_come;
    unsigned char *held;
    struct band each[BANDS_AT_ONCE];
    uLong adler;
};

static void write_data(const struct png_bands *bands, const unsigned char *bytes, size_t count)
{
    png_write_chunk(bands->png, (png_const_bytep) "IDAT", bytes, count);
}

struct png_bands *png_bands_open(png_structp png, int width, int height, int channels)
{
    static const unsigned char zlib_header[] = {0x78, 0x5E};
    struct png_bands *bands = mem_alloc(1, sizeof *bands);

    bands->png = png;
    write_data(bands, zlib_header, sizeof zlib_header);
    bands->pixel_bytes = channels;
    bands->row_bytes = 1 + width * bands->pixel_bytes;
    bands->rows_in_band = ceil_div(BAND_BYTES, (int)bands->row_bytes);
    bands->rows_to_come = height;
    bands->held = mem_alloc_unset(BANDS_AT_ONCE * bands->rows_in_band, bands->row_bytes);
    bands->adler = adler32(0, NULL, 0);
    return bands;
}

static void pack_band(void *context, int index, int worker)
{
    struct png_bands *bands = context;
    struct band *band = &bands->each[index];
    int first_row = index * bands->rows_in_band;
    int rows = min_int(bands->rows_in_band, bands->rows_held - first_row);
    bool is_last = bands->rows_to_come == 0 && first_row + rows == bands->rows_held;
    z_stream zlib = {.next_in = bands->held + first_row * bands->row_bytes};

    (void)worker;
    band->length = rows * bands->row_bytes;
    band->adler = adler32_z(adler32(0, NULL, 0), zlib.next_in, band->length);
    if (deflateInit2(&zlib, DEFLATE_LEVEL, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        fail("cannot start zlib");
    zlib.avail_in = (uInt)band->length;
    zlib.avail_out = (uInt)deflateBound(&zlib, band->length) + FLUSH_MARK_BYTES;
    zlib.next_out = band->packed = mem_grow(band->packed, zlib.avail_out, 1);
    deflate(&zlib, is_last ? Z_FINISH : Z_SYNC_FLUSH);
    band->packed_length = zlib.total_out;
    deflateEnd(&zlib);
}

static void write_held(struct png_bands *bands)
{
    int count = ceil_div(bands->rows_held, bands->rows_in_band);

    parallel_for(count, pack_band, bands);
    for (const struct band *band = bands->each; band < bands->each + count; band++) {
        write_data(bands, band->packed, band->packed_length);
        bands->adler = adler32_combine(bands->adler, band->adler, (z_off_t)band->length);
    }
    bands->rows_held = 0;
}

/* Each sample is stored as its difference from the one to its left. */
static void filter_row(unsigned char *restrict to, const unsigned char *restrict from, size_t count,
                       size_t pixel_bytes)
{
    *to++ = PNG_FILTER_VALUE_SUB;
    for (size_t i = 0; i < pixel_bytes; i++)
        to[i] = from[i];
    for (size_t i = pixel_bytes; i < count; i++)
        to[i] = (unsigned char)(from[i] - from[i - pixel_bytes]);
}

void png_bands_add_row(struct png_bands *bands, const unsigned char *samples)
{
    if (bands->rows_to_come == 0)
        abort();
    filter_row(bands->held + bands->rows_held++ * bands->row_bytes, samples, bands->row_bytes - 1,
               bands->pixel_bytes);
    if (--bands->rows_to_come == 0 || bands->rows_held == BANDS_AT_ONCE * bands->rows_in_band)
        write_held(bands);
}

void png_bands_close(struct png_bands *bands)
{
    unsigned char checksum[4];

    if (bands->rows_to_come)
        abort();
    png_save_uint_32(checksum, (png_uint_32)bands->adler);
    write_data(bands, checksum, sizeof checksum);
    png_write_chunk(bands->png, (png_const_bytep) "IEND", NULL, 0);
    for (int i = 0; i < BANDS_AT_ONCE; i++)
        mem_free(bands->each[i].packed);
    mem_free(bands->held);
    mem_free(bands);
}
