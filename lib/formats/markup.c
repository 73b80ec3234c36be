#include "formats/markup.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

/* The length of the character at `c`, or 0 if it is malformed or not one that XML allows. */
static size_t character_length(const unsigned char *c)
{
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

    if (*c < 0x80)
        return 1;
    if (*c < 0xC0 || *c >= 0xF8)
        return 0;
    size_t length = *c < 0xE0 ? 2 : *c < 0xF0 ? 3 : 4;
    uint32_t code = *c & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((c[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (c[i] & 0x3F);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    bool is_barred = code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return code < least[length] || is_surrogate || is_barred ? 0 : length;
}

static void add_quoted(struct text *text, const char *string, const char *special,
                       void (*escape)(struct text *text, int c))
{
    text_add(text, "\"");
    for (const unsigned char *c = (const unsigned char *)string; *c;) {
        size_t length = character_length(c);
        if (length == 0)
            text_add(text, REPLACEMENT);
        else if (*c < ' ' || strchr(special, *c))
            escape(text, *c);
        else
            text_add_bytes(text, c, length);
        c += length ? length : 1;
    }
    text_add(text, "\"");
}

static void escape_xml(struct text *text, int c)
{
    if (c >= ' ' || c == '\t' || c == '\n' || c == '\r')
        text_format(text, "&#%d;", c);
    else
        text_add(text, REPLACEMENT);
}

static void escape_json(struct text *text, int c)
{
    text_format(text, "\\u%04x", c);
}

static void escape_backslashed(struct text *text, int c)
{
    if (c >= ' ' || c == '\n')
        text_format(text, "\\%c", c == '\n' ? 'n' : c);
    else
        text_add(text, " ");
}

void markup_add_xml(struct text *text, const char *string)
{
    add_quoted(text, string, "\"&<>", escape_xml);
}

void markup_add_json(struct text *text, const char *string)
{
    add_quoted(text, string, "\"\\", escape_json);
}

void markup_add_backslashed(struct text *text, const char *string)
{
    add_quoted(text, string, "\"\\", escape_backslashed);
}
