#include "formats/nbt.h"

#include "formats/big_endian.h"

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    FIRST_HIGH_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    LAST_SURROGATE = 0xDFFF,
    FIRST_BEYOND_16_BITS = 0x10000,
    LAST_CHARACTER = 0x10FFFF,
};

static void put_number(struct text *out, int size, uint64_t value)
{
    uint8_t bytes[8];

    big_endian_put(bytes, size, value);
    text_add_bytes(out, bytes, (size_t)size);
}

/* Takes one character of UTF-8 from the text, or else one stray byte. */
static uint32_t take_character(const uint8_t **text)
{
    static const uint32_t lowest[] = {0, 0x80, 0x800, FIRST_BEYOND_16_BITS};
    const uint8_t *bytes = (*text)++;

    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return REPLACEMENT_CHARACTER;

    int followers = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x3FU >> followers);
    for (int i = 1; i <= followers; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < lowest[followers] || code > LAST_CHARACTER ||
        (code >= FIRST_HIGH_SURROGATE && code <= LAST_SURROGATE))
        return REPLACEMENT_CHARACTER;
    *text += followers;
    return code;
}

static void put_utf16_unit(struct text *out, uint32_t unit)
{
    uint32_t middle = unit >> 6 & 0x3F, last = unit & 0x3F;

    if (unit < 0x80)
        put_number(out, 1, unit);
    else if (unit < 0x800)
        put_number(out, 2, 0xC080 | middle << 8 | last);
    else
        put_number(out, 3, 0xE08080 | unit >> 12 << 16 | middle << 8 | last);
}

/* Java's modified UTF-8, in which each half of a surrogate pair is encoded by itself. */
static void put_text(struct text *out, const char *text)
{
    size_t start = out->length;

    put_number(out, 2, 0);
    for (const uint8_t *rest = (const uint8_t *)text; *rest;) {
        uint32_t code = take_character(&rest);
        if (code >= FIRST_BEYOND_16_BITS) {
            put_utf16_unit(out, FIRST_HIGH_SURROGATE + ((code - FIRST_BEYOND_16_BITS) >> 10));
            code = FIRST_LOW_SURROGATE + (code & 0x3FF);
        }
        put_utf16_unit(out, code);
    }

    size_t length = out->length - start - 2;
    if (length > NBT_MAX_STRING_BYTES)
        fail("a name takes %zu bytes, and NBT has room for %d; shorten it", length,
             NBT_MAX_STRING_BYTES);
    big_endian_put((uint8_t *)out->bytes + start, 2, length);
}

static void put_head(struct text *out, enum nbt_type type, const char *name)
{
    put_number(out, 1, type);
    put_text(out, name);
}

void nbt_put_integer(struct text *out, enum nbt_type type, const char *name, int64_t value)
{
    put_head(out, type, name);
    put_number(out, nbt_integer_size(type), (uint64_t)value);
}

void nbt_put_string(struct text *out, const char *name, const char *value)
{
    put_head(out, NBT_STRING, name);
    put_text(out, value);
}

void nbt_put_bytes(struct text *out, const char *name, const void *bytes, size_t count)
{
    nbt_begin_bytes(out, name, count);
    text_add_bytes(out, bytes, count);
}

void nbt_put_ints(struct text *out, const char *name, const int *values, size_t count)
{
    put_head(out, NBT_INT_ARRAY, name);
    put_number(out, 4, count);
    for (size_t i = 0; i < count; i++)
        put_number(out, 4, (uint64_t)values[i]);
}

void nbt_begin_bytes(struct text *out, const char *name, size_t count)
{
    put_head(out, NBT_BYTE_ARRAY, name);
    put_number(out, 4, count);
}

void nbt_begin_compound(struct text *out, const char *name)
{
    put_head(out, NBT_COMPOUND, name);
}

void nbt_begin_list(struct text *out, const char *name, size_t count)
{
    put_head(out, NBT_LIST, name);
    put_number(out, 1, count ? NBT_COMPOUND : NBT_BYTE); /* as the game writes an empty list */
    put_number(out, 4, count);
}

void nbt_end(struct text *out)
{
    put_number(out, 1, NBT_END);
}
