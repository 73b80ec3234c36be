#include "core/text.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"

/* Lengthens the text, and returns where the new bytes go. */
static char *extend(struct text *text, size_t count)
{
    text->bytes = mem_grow(text->bytes, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_add_bytes(struct text *text, const void *bytes, size_t count)
{
    char *end = extend(text, count);

    if (count)
        memcpy(end, bytes, count);
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    int count = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (count < 0)
        fail_errno("cannot format text");
    va_start(arguments, format);
    vsnprintf(extend(text, (size_t)count), (size_t)count + 1, format, arguments);
    va_end(arguments);
}

/* Not strspn, which would build a table of the whole alphabet for each short word. */
static bool needs_quotes(const char *word)
{
    for (const char *c = word; *c; c++)
        if (!(*c >= 'a' && *c <= 'z') && !(*c >= 'A' && *c <= 'Z') && !(*c >= '0' && *c <= '9') &&
            !strchr("_.,:/=+@%-", *c))
            return true;
    return !*word;
}

void text_add_shell_word(struct text *text, const char *string)
{
    if (!needs_quotes(string)) {
        text_add(text, string);
        return;
    }
    text_add(text, "'");
    for (; *string; string++)
        if (*string == '\'')
            text_add(text, "'\\''");
        else
            text_add_bytes(text, string, 1);
    text_add(text, "'");
}

void text_add_escaped(struct text *text, const char *string)
{
    static const char special[] = "\\\t\n\r", letters[] = "\\tnr";

    for (const unsigned char *c = (const unsigned char *)string; *c; c++) {
        const char *found = strchr(special, *c);
        if (found)
            text_format(text, "\\%c", letters[found - special]);
        else if (*c < ' ' || *c == 127)
            text_format(text, "\\x%02x", *c);
        else
            text_add_bytes(text, c, 1);
    }
}

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_clear(struct text *text)
{
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

void text_free(struct text *text)
{
    mem_free(text->bytes);
    *text = (struct text){0};
}
