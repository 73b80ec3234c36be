#include "formats/compress.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    STEP_BYTES = 16 << 10,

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

const char *expand_bytes(const void *bytes, size_t count, size_t limit, struct text *plain)
{
    z_stream zlib = {.next_in = bytes, .avail_in = (uInt)count};
    unsigned char step[STEP_BYTES];
    int status = inflateInit2(&zlib, MAX_WBITS + AS_EITHER);

    text_clear(plain);
    while (status == Z_OK && plain->length <= limit) {
        zlib.next_out = step;
        zlib.avail_out = sizeof step;
        status = inflate(&zlib, Z_NO_FLUSH);
        text_add_bytes(plain, step, sizeof step - zlib.avail_out);
    }
    inflateEnd(&zlib);

    if (status == Z_MEM_ERROR)
        fail("out of memory for decompressing");
    if (plain->length > limit)
        return "it inflates past the limit";
    if (status == Z_BUF_ERROR)
        return "its compressed data is cut short";
    return status == Z_STREAM_END ? NULL : "its compressed data is corrupt";
}
