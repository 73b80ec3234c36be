/* libpng frames the file, but the rows are deflated here, in bands, so that threads can share the
 * work. Each band ends on a byte boundary, and together they are one zlib stream. */
#include "render/png_sink.h"

#include <png.h>
#include <stdlib.h>
#include <zlib.h>

#include "core/fail.h"
#include "core/file.h"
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

struct png_writer {
    png_structp png;
    size_t row_bytes; /* with the byte that names its filter */
    int rows_in_band, rows_held, rows_to_come;
    unsigned char *held;
    struct band bands[BANDS_AT_ONCE];
    uLong adler;
};

static void on_error(png_structp png, png_const_charp message)
{
    (void)png;
    fail("cannot write the PNG: %s", message);
}

static void on_write(png_structp png, png_bytep bytes, size_t count)
{
    (void)png;
    output_write(bytes, count);
}

static void write_data(const struct png_writer *writer, const unsigned char *bytes, size_t count)
{
    png_write_chunk(writer->png, (png_const_bytep) "IDAT", bytes, count);
}

static void begin(void *context, int width, int height)
{
    static const unsigned char zlib_header[] = {0x78, 0x5E};
    struct png_writer *writer = context;

    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(writer->png);
    if (!info)
        fail("cannot start libpng");
    png_set_write_fn(writer->png, NULL, on_write, NULL);
    png_set_IHDR(writer->png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(writer->png, info);
    png_destroy_info_struct(writer->png, &info);
    write_data(writer, zlib_header, sizeof zlib_header);

    writer->row_bytes = 1 + width * sizeof(struct colour);
    writer->rows_in_band = ceil_div(BAND_BYTES, (int)writer->row_bytes);
    writer->rows_to_come = height;
    writer->held = mem_alloc_unset(BANDS_AT_ONCE * writer->rows_in_band, writer->row_bytes);
    writer->adler = adler32(0, NULL, 0);
}

static void pack_band(void *context, int index, int worker)
{
    struct png_writer *writer = context;
    struct band *band = &writer->bands[index];
    int first_row = index * writer->rows_in_band;
    int rows = min_int(writer->rows_in_band, writer->rows_held - first_row);
    bool is_last = writer->rows_to_come == 0 && first_row + rows == writer->rows_held;
    z_stream zlib = {.next_in = writer->held + first_row * writer->row_bytes};

    (void)worker;
    band->length = rows * writer->row_bytes;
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

static void write_held(struct png_writer *writer)
{
    int count = ceil_div(writer->rows_held, writer->rows_in_band);

    parallel_for(count, pack_band, writer);
    for (const struct band *band = writer->bands; band < writer->bands + count; band++) {
        write_data(writer, band->packed, band->packed_length);
        writer->adler = adler32_combine(writer->adler, band->adler, (z_off_t)band->length);
    }
    writer->rows_held = 0;
}

/* Each sample is stored as its difference from the one to its left. */
static void filter_row(unsigned char *restrict to, const unsigned char *restrict from, size_t count)
{
    *to++ = PNG_FILTER_VALUE_SUB;
    for (size_t i = 0; i < sizeof(struct colour); i++)
        to[i] = from[i];
    for (size_t i = sizeof(struct colour); i < count; i++)
        to[i] = (unsigned char)(from[i] - from[i - sizeof(struct colour)]);
}

static void add_rows(void *context, const struct colour *pixels, int count)
{
    struct png_writer *writer = context;
    size_t sample_bytes = writer->row_bytes - 1;

    if (count > writer->rows_to_come)
        abort();
    for (int row = 0; row < count; row++) {
        filter_row(writer->held + writer->rows_held++ * writer->row_bytes,
                   (const unsigned char *)pixels + row * sample_bytes, sample_bytes);
        if (--writer->rows_to_come == 0 ||
            writer->rows_held == BANDS_AT_ONCE * writer->rows_in_band)
            write_held(writer);
    }
}

static void finish(void *context)
{
    struct png_writer *writer = context;
    unsigned char checksum[4];

    if (!writer->png || writer->rows_to_come)
        abort();
    png_save_uint_32(checksum, (png_uint_32)writer->adler);
    write_data(writer, checksum, sizeof checksum);
    png_write_chunk(writer->png, (png_const_bytep) "IEND", NULL, 0);
    png_destroy_write_struct(&writer->png, NULL);
    for (int i = 0; i < BANDS_AT_ONCE; i++)
        mem_free(writer->bands[i].packed);
    mem_free(writer->held);
    mem_free(writer);
}

struct picture_sink png_sink(void)
{
    return (struct picture_sink){begin, add_rows, finish, mem_alloc(1, sizeof(struct png_writer))};
}
