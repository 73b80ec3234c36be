/* Our encoder, against zlib's decoder and libpng's. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "check.h"
#include "core/memory.h"
#include "formats/compress.h"
#include "formats/deflate/huffman.h"
#include "formats/deflate/scan.h"
#include "formats/deflate/tokens.h"
#include "formats/raster/png_write.h"
#include "formats/region.h"

enum { MOST_BYTES = 2 * DEFLATE_BLOCK_BYTES + 77 };

static uint32_t draw(uint32_t below)
{
    static uint64_t state = 1;

    state = state * 6364136223846793005 + 1442695040888963407;
    return (uint32_t)(state >> 33) % below;
}

/* Noise, and copies of every length from the strides and from anywhere, within reach or not. */
static uint8_t *sample(size_t count, const struct grid_hints *hints, uint32_t values)
{
    uint8_t *bytes = mem_alloc(count, 1);

    for (size_t at = 0; at < count;) {
        size_t back = draw(3) ? hints->strides[draw(GRID_STRIDES)] : draw(40000);
        for (uint32_t left = 1 + draw(draw(4) ? 20 : 600); left > 0 && at < count; left--, at++)
            bytes[at] = back > 0 && back <= at ? bytes[at - back] : (uint8_t)draw(values);
    }
    return bytes;
}

static bool inflates_to(struct text *packed, const uint8_t *bytes, size_t count)
{
    uint32_t checksum = __builtin_bswap32(deflate_checksum(bytes, count));
    uLongf length = count + 1;
    uint8_t *plain = mem_alloc(length, 1);

    text_add_bytes(packed, &checksum, sizeof checksum);
    bool is_same = uncompress(plain, &length, (Bytef *)packed->bytes, packed->length) == Z_OK &&
                   length == count && memcmp(plain, bytes, count) == 0;
    mem_free(plain);
    return is_same;
}

static void zlib_reads_back_any_bytes_in_two_pieces(void)
{
    static const size_t counts[] = {0, 1, 15, 16, 64, 300, 5000, DEFLATE_BLOCK_BYTES, MOST_BYTES};

    for (size_t trial = 0; trial < 4 * COUNT_OF(counts); trial++) {
        struct grid_hints hints = {{1, 3 + draw(3000), 32768, trial % 2 ? 32769 : 0},
                                   3 + (int)draw(6)};
        size_t count = counts[trial / 4], cut = trial % 2 ? count / 3 : 0;
        uint8_t *bytes = sample(count, &hints, (uint32_t[]){1, 2, 256, 256}[trial % 4]);
        struct text packed = {0};

        text_add(&packed, DEFLATE_ZLIB_HEADER);
        deflate_grid(bytes, cut, &hints, false, &packed);
        deflate_grid(bytes + cut, count - cut, &hints, true, &packed);
        CHECK(inflates_to(&packed, bytes, count));
        text_free(&packed);
        mem_free(bytes);
    }
}

static void vectors_change_no_packed_byte(void)
{
    struct grid_hints hints = {{1, 64, 128, 2048}, 5};
    uint8_t *bytes = sample(MOST_BYTES, &hints, 256);
    struct text fast = {0}, plain = {0};
    int bits = simd_bits();

    deflate_grid(bytes, MOST_BYTES, &hints, true, &fast);
    simd_limit(0);
    deflate_grid(bytes, MOST_BYTES, &hints, true, &plain);
    simd_limit(bits);
    CHECK(fast.length < MOST_BYTES / 2);
    CHECK(fast.length == plain.length && memcmp(fast.bytes, plain.bytes, fast.length) == 0);

    memset(bytes, 255, MOST_BYTES);
    CHECK(deflate_checksum(bytes, MOST_BYTES) == scan_adler_plain(bytes, MOST_BYTES));
    text_free(&fast);
    text_free(&plain);
    mem_free(bytes);
}

/* Fibonacci's numbers make the deepest tree. */
static void a_code_is_complete_and_no_longer_than_allowed(void)
{
    uint32_t uses[30] = {1, 1};
    struct bits codes[COUNT_OF(uses)];

    for (size_t i = 2; i < COUNT_OF(uses); i++)
        uses[i] = uses[i - 1] + uses[i - 2];
    for (int symbols = 2; symbols <= (int)COUNT_OF(uses); symbols++)
        for (uint32_t max_bits = 7; max_bits <= HUFFMAN_MAX_BITS; max_bits += 8) {
            uint32_t room = 0;
            huffman_codes(uses, symbols, (int)max_bits, codes);
            for (int i = 0; i < symbols; i++)
                if (CHECK(codes[i].count >= 1 && codes[i].count <= max_bits))
                    room += 1U << (max_bits - codes[i].count);
            CHECK(room == 1U << max_bits);
        }
}

static void a_chunk_full_of_entities_packs_no_larger_than_by_zlib(void)
{
    struct text nbt = {0}, record = {0}, by_zlib = {0}, back = {0};

    for (int i = 0; i < 3000; i++)
        text_format(&nbt, "id Item Age %u Slot %u Count %u; ", draw(900), draw(27), draw(64));
    region_pack(&nbt, &record);
    compress_bytes(nbt.bytes, nbt.length, WRAP_ZLIB, 2, &by_zlib);
    CHECK(record.length <= REGION_LENGTH_BYTES + 1 + by_zlib.length);
    CHECK(!region_unpack((uint8_t *)record.bytes, record.length, &back));
    CHECK(strcmp(text_string(&back), nbt.bytes) == 0);
    text_free(&nbt);
    text_free(&record);
    text_free(&by_zlib);
    text_free(&back);
}

static bool is_refused(const char *packed, size_t count, const char *cause)
{
    struct text back = {0};
    const char *problem = expand_bytes(packed, count, MOST_BYTES, &back);

    text_free(&back);
    return problem && strstr(problem, cause);
}

static void a_wrong_checksum_or_a_cut_is_noticed(void)
{
    uint8_t *bytes = sample(MOST_BYTES, &(struct grid_hints){{1}, 0}, 256);

    for (enum wrapping wrapping = WRAP_ZLIB; wrapping <= WRAP_GZIP; wrapping++) {
        struct text packed = {0}, back = {0};
        compress_bytes(bytes, MOST_BYTES, wrapping, 1, &packed);
        CHECK(!expand_bytes(packed.bytes, packed.length, MOST_BYTES, &back));
        CHECK(back.length == MOST_BYTES && memcmp(back.bytes, bytes, MOST_BYTES) == 0);
        CHECK(is_refused(packed.bytes, packed.length - 1, "cut short"));
        packed.bytes[packed.length - (wrapping == WRAP_GZIP ? 5 : 1)] ^= 1;
        CHECK(is_refused(packed.bytes, packed.length, "corrupt"));
        text_free(&packed);
        text_free(&back);
    }
    mem_free(bytes);
}

static void libpng_reads_back_every_kind_of_image(void)
{
    static const struct {
        struct png_samples image;
        png_uint_32 format;
    } kinds[] = {
        {{NULL, 1, 1, TYPE_U8, .channels = 1}, PNG_FORMAT_GRAY},
        {{NULL, 1, 900, TYPE_U8, .channels = 4}, PNG_FORMAT_RGBA},
        {{NULL, 333, 500, TYPE_U16, .channels = 1}, PNG_FORMAT_LINEAR_Y},
        {{NULL, 12001, 70, TYPE_U8, .channels = 3}, PNG_FORMAT_RGB},
    };

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct png_samples image = kinds[i].image;
        size_t pixel = PNG_IMAGE_PIXEL_SIZE(kinds[i].format), row = image.width * pixel;
        size_t count = row * image.height;
        uint8_t *samples = sample(count, &(struct grid_hints){{pixel, row}, 0}, 256);
        uint8_t *back = mem_alloc(count, 1);
        png_image read = {.version = PNG_IMAGE_VERSION};
        struct text file = {0};

        image.samples = samples;
        png_write(&file, &image);
        CHECK(png_image_begin_read_from_memory(&read, file.bytes, file.length) &&
              read.format == kinds[i].format && png_image_finish_read(&read, NULL, back, 0, NULL));
        CHECK(memcmp(back, samples, count) == 0);
        text_free(&file);
        mem_free(samples);
        mem_free(back);
    }
}

int main(void)
{
    RUN_AT_EACH_WIDTH(zlib_reads_back_any_bytes_in_two_pieces);
    RUN_AT_EACH_WIDTH(vectors_change_no_packed_byte);
    RUN(a_code_is_complete_and_no_longer_than_allowed);
    RUN(a_chunk_full_of_entities_packs_no_larger_than_by_zlib);
    RUN(a_wrong_checksum_or_a_cut_is_noticed);
    RUN_AT_EACH_WIDTH(libpng_reads_back_every_kind_of_image);
    return check_finish();
}
