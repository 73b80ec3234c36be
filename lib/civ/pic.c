#include "civ/pic.h"

#include <stdbool.h>
#include <string.h>

#include "core/memory.h"

enum {
    BLOCK_HEADER_BYTES = 4,   /* two letters, and the length of the rest */
    PICTURE_HEADER_BYTES = 5, /* width, height and the widest code */
    MAX_BLOCK_BYTES = 65535,

    ESCAPE = 0x90,
    MIN_RUN = 5,
    MAX_RUN = 255,

    MAX_CODE_BITS = 11,
    CODES = 1 << MAX_CODE_BITS,
    UNUSED_CODE = 256,
    BATCH_CODES = CODES - UNUSED_CODE, /* after so many, all strings are forgotten */
};

/* The width of a batch's code number `count`, from 1. */
static int code_bits(int count)
{
    return count <= 256 ? 9 : count <= 768 ? 10 : MAX_CODE_BITS;
}

static void add_byte(struct text *text, unsigned value)
{
    uint8_t byte = (uint8_t)value;

    text_add_bytes(text, &byte, 1);
}

static void add_word(struct text *text, unsigned value)
{
    add_byte(text, value);
    add_byte(text, value >> 8);
}

static void pack_runs(const uint8_t *pixels, struct text *packed)
{
    for (int at = 0, length; at < CIV_PIC_PIXELS; at += length) {
        length = 1;
        while (length < MAX_RUN && at + length < CIV_PIC_PIXELS &&
               pixels[at + length] == pixels[at])
            length++;
        for (int literals = length < MIN_RUN ? length : 1; literals > 0; literals--) {
            add_byte(packed, pixels[at]);
            if (pixels[at] == ESCAPE)
                add_byte(packed, 0);
        }
        if (length >= MIN_RUN) {
            add_byte(packed, ESCAPE);
            add_byte(packed, length);
        }
    }
}

static void pack_strings(const uint8_t *bytes, size_t size, struct text *packed)
{
    uint16_t(*longer)[256] = mem_alloc(CODES, sizeof *longer); /* by code and next byte, or 0 */
    uint32_t bits = 0;
    int bit_count = 0, count = 0;

    for (size_t at = 0; at < size;) {
        unsigned code = bytes[at++];
        while (at < size && longer[code][bytes[at]])
            code = longer[code][bytes[at++]];
        bits |= code << bit_count;
        for (bit_count += code_bits(++count); bit_count >= 8; bit_count -= 8, bits >>= 8)
            add_byte(packed, bits);
        if (count == BATCH_CODES) {
            memset(longer, 0, CODES * sizeof *longer);
            count = 0;
        } else if (at < size) {
            longer[code][bytes[at]] = (uint16_t)(UNUSED_CODE + count);
        }
    }
    if (bit_count > 0)
        add_byte(packed, bits);
    mem_free(longer);
}

const char *civ_pic_encode(const uint8_t pixels[CIV_PIC_PIXELS], struct text *file)
{
    struct text runs = {0}, codes = {0};

    pack_runs(pixels, &runs);
    pack_strings((const uint8_t *)runs.bytes, runs.length, &codes);
    bool fits = PICTURE_HEADER_BYTES + codes.length <= MAX_BLOCK_BYTES;
    if (fits) {
        text_add(file, "X0");
        add_word(file, PICTURE_HEADER_BYTES + (unsigned)codes.length);
        add_word(file, CIV_PIC_WIDTH);
        add_word(file, CIV_PIC_HEIGHT);
        add_byte(file, MAX_CODE_BITS);
        text_add_bytes(file, codes.bytes, codes.length);
    }
    text_free(&runs);
    text_free(&codes);
    return fits ? NULL : "the picture packs to more than the format's 65,535 bytes";
}

/* Takes run-length coded bytes one at a time, and drops what comes after the last. */
struct unpacker {
    uint8_t *bytes;
    int count, wanted;
    bool escaped;
};

/* Returns false for a run with nothing before it to repeat. */
static bool unpack_byte(struct unpacker *out, uint8_t byte)
{
    int copies = 1;

    if (out->escaped && byte > 0) {
        if (out->count == 0)
            return false;
        copies = byte - 1;
        byte = out->bytes[out->count - 1];
    } else if (out->escaped) {
        byte = ESCAPE;
    } else if (byte == ESCAPE) {
        out->escaped = true;
        return true;
    }
    out->escaped = false;
    for (; copies > 0 && out->count < out->wanted; copies--)
        out->bytes[out->count++] = byte;
    return true;
}

/* Each string is an earlier one and a byte more. */
struct strings {
    uint16_t start[CODES];
    uint8_t first[CODES], last[CODES];
};

static bool unpack_string(struct unpacker *out, const struct strings *strings, unsigned code)
{
    uint8_t backwards[CODES];
    int length = 0;

    for (; code > UNUSED_CODE; code = strings->start[code])
        backwards[length++] = strings->last[code];
    backwards[length++] = (uint8_t)code;
    while (length > 0)
        if (!unpack_byte(out, backwards[--length]))
            return false;
    return true;
}

static const char *unpack_codes(const uint8_t *bytes, size_t size, struct unpacker *out)
{
    struct strings strings = {0};
    uint32_t bits = 0;
    unsigned previous = 0;
    int bit_count = 0;
    size_t at = 0;

    for (unsigned code = 0; code < UNUSED_CODE; code++)
        strings.first[code] = (uint8_t)code;
    for (int count = 1; out->count < out->wanted; count = count % BATCH_CODES + 1) {
        int width = code_bits(count);
        for (; bit_count < width; bit_count += 8) {
            if (at == size)
                return "the picture ends before its last pixel";
            bits |= (uint32_t)bytes[at++] << bit_count;
        }
        unsigned code = bits & ((1U << width) - 1), newest = UNUSED_CODE + count - 1;
        bits >>= width;
        bit_count -= width;
        if (code == UNUSED_CODE || code > newest)
            return "the picture has a code that stands for nothing";
        if (count > 1) {
            strings.start[newest] = (uint16_t)previous;
            strings.first[newest] = strings.first[previous];
            strings.last[newest] = strings.first[code];
        }
        if (!unpack_string(out, &strings, code))
            return "the picture starts with a run of nothing";
        previous = code;
    }
    return NULL;
}

static size_t word_at(const uint8_t *bytes)
{
    return bytes[0] | (size_t)bytes[1] << 8;
}

static const char *decode_picture(const uint8_t *block, size_t size, bool nibbles, uint8_t *pixels)
{
    struct unpacker out = {.bytes = pixels, .wanted = CIV_PIC_PIXELS / (nibbles ? 2 : 1)};

    if (size < PICTURE_HEADER_BYTES)
        return "the picture ends in its header";
    if (word_at(block) != CIV_PIC_WIDTH || word_at(block + 2) != CIV_PIC_HEIGHT)
        return "the picture is not 320x200";
    if (block[4] != MAX_CODE_BITS)
        return "the picture's codes are not up to 11 bits wide";
    const char *problem =
        unpack_codes(block + PICTURE_HEADER_BYTES, size - PICTURE_HEADER_BYTES, &out);
    if (nibbles && !problem) {
        for (int pixel = CIV_PIC_PIXELS - 1; pixel >= 0; pixel--)
            pixels[pixel] = pixels[pixel / 2] >> (pixel % 2 * 4) & 15;
    }
    return problem;
}

const char *civ_pic_decode(const uint8_t *file, size_t size, uint8_t pixels[CIV_PIC_PIXELS])
{
    while (size >= BLOCK_HEADER_BYTES) {
        size_t length = word_at(file + 2);
        bool is_picture = file[0] == 'X' && (file[1] == '0' || file[1] == '1');
        if (length > size - BLOCK_HEADER_BYTES)
            return is_picture ? "the file ends early" : "the file has no picture";
        if (is_picture)
            return decode_picture(file + BLOCK_HEADER_BYTES, length, file[1] == '1', pixels);
        file += BLOCK_HEADER_BYTES + length;
        size -= BLOCK_HEADER_BYTES + length;
    }
    return "the file has no picture";
}
