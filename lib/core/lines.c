#include "core/lines.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#define BLANKS " \t\f\v"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* A line ends at LF, CRLF or a lone CR. The LF of a CRLF is left for the next call, because
 * looking ahead would wait on a pipe. */
static bool read_line(struct lines *lines)
{
    size_t length = 0;
    int c = getc(lines->file);

    if (c == '\n' && lines->after_cr)
        c = getc(lines->file);
    if (c != EOF)
        lines->number++;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc(lines->file)) {
        if (c == '\0')
            lines_fail(lines, "this is not plain text, or is UTF-16; save it as UTF-8");
        if (length == LINES_MAX_BYTES)
            lines_fail(lines, "the line is longer than %d bytes", LINES_MAX_BYTES);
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
        if (line[strspn(line, BLANKS)])
            return line;
    }
    return NULL;
}

char *lines_trim(char *line)
{
    size_t length = strlen(line);

    while (length > 0 && strchr(BLANKS, line[length - 1]))
        line[--length] = '\0';
    return line + strspn(line, BLANKS);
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
