#include "formats/compress.h"

#define ZLIB_CONST
#include <zlib.h>

#include "core/memory.h"
#include "formats/big_endian.h"
#include "formats/deflate/deflate.h"

enum {
    STEP_BYTES = 16 << 10,
    FIRST_ROOM_BYTES = 128 << 10,
    MAX_ROOM_BYTES = 64 << 20,

    GZIP_FIRST_BYTE = 0x1F,
    CHECKSUM_BYTES = 4,

    /* Blocks come in long runs, for which a small hash table is faster and loses nothing. */
    MEMORY_LEVEL = 6,

    /* What zlib wants added to the size of its window, to choose a wrapping. */
    AS_GZIP = 16,
    AS_EITHER = 32,
};

void compress_bytes(const void *bytes, size_t count, enum wrapping wrapping, int level,
                    struct text *packed)
{
    static const int window_bits[] = {
        [WRAP_ZLIB] = MAX_WBITS,
        [WRAP_GZIP] = MAX_WBITS + AS_GZIP,
        [WRAP_PIECE] = -MAX_WBITS,
    };
    z_stream zlib = {.next_in = bytes, .avail_in = (uInt)count};
    unsigned char step[STEP_BYTES];

    if (deflateInit2(&zlib, level, Z_DEFLATED, window_bits[wrapping], MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        fail("out of memory for compressing");
    do {
        zlib.next_out = step;
        zlib.avail_out = sizeof step;
        deflate(&zlib, wrapping == WRAP_PIECE ? Z_SYNC_FLUSH : Z_FINISH);
        text_add_bytes(packed, step, sizeof step - zlib.avail_out);
    } while (zlib.avail_out == 0);
    deflateEnd(&zlib);
}

/* Straight into the text. If all fits at the first go, zlib keeps no copy to look back in. */
static int inflate_all(z_stream *zlib, size_t limit, struct text *plain)
{
    int status = Z_BUF_ERROR;

    while (status == Z_BUF_ERROR && zlib->avail_out == 0 && plain->length <= limit) {
        size_t step =
            plain->length < MAX_ROOM_BYTES ? plain->length + FIRST_ROOM_BYTES : MAX_ROOM_BYTES;
        step = step <= limit - plain->length ? step : limit - plain->length + 1;
        plain->bytes = mem_grow(plain->bytes, plain->length + step + 1, 1);
        zlib->next_out = (Bytef *)plain->bytes + plain->length;
        zlib->avail_out = (uInt)step;
        status = inflate(zlib, Z_FINISH);
        plain->length += step - zlib->avail_out;
        plain->bytes[plain->length] = '\0';
    }
    return status;
}

const char *expand_bytes(const void *bytes, size_t count, size_t limit, struct text *plain)
{
    z_stream zlib = {.next_in = bytes, .avail_in = (uInt)count};
    bool is_gzip = count > 0 && *zlib.next_in == GZIP_FIRST_BYTE;

    if (inflateInit2(&zlib, MAX_WBITS + AS_EITHER) != Z_OK)
        fail("out of memory for decompressing");
    inflateValidate(&zlib, is_gzip); /* our sum of zlib data is ten times as fast as its own */
    text_clear(plain);

    int status = inflate_all(&zlib, limit, plain);
    if (status == Z_STREAM_END && !is_gzip &&
        big_endian_get(zlib.next_in - CHECKSUM_BYTES, CHECKSUM_BYTES) !=
            deflate_checksum((const uint8_t *)plain->bytes, plain->length))
        status = Z_DATA_ERROR;
    inflateEnd(&zlib);

    if (status == Z_MEM_ERROR)
        fail("out of memory for decompressing");
    if (plain->length > limit)
        return "it inflates past the limit";
    if (status == Z_BUF_ERROR)
        return "its compressed data is cut short";
    return status == Z_STREAM_END ? NULL : "its compressed data is corrupt";
}
