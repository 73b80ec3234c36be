#include "core/lines.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#include "core/memory.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Those after the first four come with text that is pasted from a page: the no-break space, and
 * the figure, thin, zero-width, narrow and ideographic spaces. */
static const char *const blanks[] = {
    " ", "\t", "\f", "\v", u8"\u00A0", u8"\u2007", u8"\u2009", u8"\u200B", u8"\u202F", u8"\u3000",
};

size_t lines_blanks(const char *text)
{
    size_t length = 0;

    for (size_t i = 0; i < COUNT_OF(blanks);)
        if (strncmp(text + length, blanks[i], strlen(blanks[i])) == 0) {
            length += strlen(blanks[i]);
            i = 0;
        } else {
            i++;
        }
    return length;
}

/* A line ends at LF, CRLF or a lone CR. The LF of a CRLF is left for the next call, because
 * looking ahead would wait on a pipe. */
static bool read_line(struct lines *lines)
{
    size_t length = 0, limit = lines->is_wide ? LINES_WIDE_MAX_BYTES : LINES_MAX_BYTES;
    int c = getc(lines->file);

    if (c == '\n' && lines->after_cr)
        c = getc(lines->file);
    if (c != EOF)
        lines->number++;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc(lines->file)) {
        if (c == '\0')
            lines_fail(lines, "this is not plain text, or is UTF-16; save it as UTF-8");
        if (length == limit)
            lines_fail(lines, "the line is longer than %zu bytes", limit);
        lines->line[length++] = (char)c;
    }
    if (ferror(lines->file))
        fail_errno("cannot read %s", lines->name);
    lines->line[length] = '\0';
    lines->after_cr = c == '\r';
    return c != EOF || length > 0;
}

char *lines_next(struct lines *lines)
{
    while (read_line(lines)) {
        char *line = lines->line;
        /* On any line, since files get joined with cat. */
        if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
            line += strlen(BYTE_ORDER_MARK);
        if (line[lines_blanks(line)])
            return line;
    }
    return NULL;
}

char *lines_trim(char *line)
{
    char *start = line + lines_blanks(line), *end = start;

    for (char *at = start; *at; at += lines_blanks(at))
        end = ++at;
    *end = '\0';
    return start;
}

void lines_fail(const struct lines *lines, const char *format, ...)
{
    char message[512];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fail("%s:%ld: %s", lines->name, lines->number, message);
}
