#include "formats/raster/asc_scan.h"

#include <ctype.h>
#include <string.h>

#include "core/fail.h"
#include "core/file.h"
#include "core/memory.h"
#include "formats/raster/signature.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define GAPS " \t\v\f;=:\"" NO_BREAK_SPACE
#define LINE_ENDS "\r\n"
#define DOS_END_OF_FILE '\x1A'

/* Moves what is unread to the front, and reads on. */
static void refill(struct asc_scanner *in)
{
    size_t kept = (size_t)(in->end - in->at), room = ASC_BUFFER_BYTES - kept;

    memmove(in->buffer, in->at, kept);
    size_t got = file_read(in->file, in->name, in->buffer + kept, room);
    unsigned char *mark = memchr(in->buffer + kept, DOS_END_OF_FILE, got);
    in->is_at_end = mark || got < room;
    in->at = in->buffer;
    in->end = mark ? mark : in->buffer + kept + got;
    *in->end = '\0';
}

/* A decimal comma has a digit on each side, and is the only mark in its number. */
static bool has_commas_between_values(const struct asc_scanner *in)
{
    int commas = 0, points = 0;

    for (const unsigned char *c = in->at; c + 1 < in->end; c++) {
        commas = in->is_separator[*c] ? 0 : commas + (*c == ',');
        points = in->is_separator[*c] ? 0 : points + (*c == '.');
        if ((commas > 0 && commas + points > 1) ||
            (*c == ',' && (c == in->at || !isdigit(c[-1]) || !isdigit(c[1]))))
            return true;
    }
    return false;
}

static void pass(struct asc_scanner *in)
{
    int c = *in->at++;

    in->line += c == '\r' || (c == '\n' && !in->is_after_cr);
    in->is_after_cr = c == '\r';
}

static _Noreturn void refuse_binary(const struct asc_scanner *in)
{
    fail("%s is not plain text; unpack it, or save it as ASCII and not UTF-16", in->name);
}

/* A title must lie within the first buffer. */
static void pass_title(struct asc_scanner *in, bool (*is_header_line)(const char *line))
{
    const char *line = (const char *)in->at;

    while (*line && !is_header_line(line += strspn(line, GAPS LINE_ENDS)))
        line += strcspn(line, LINE_ENDS);
    if (!*line) {
        signature_refuse_known(in->name, in->at, (size_t)(in->end - in->at));
        if (line < (const char *)in->end)
            refuse_binary(in);
        fail("%s has no ncols line, which an ESRI ASCII grid needs; gdal_translate -of AAIGrid "
             "makes one from other formats",
             in->name);
    }
    while ((const char *)in->at < line)
        pass(in);
}

struct asc_scanner *asc_scanner_new(FILE *file, const char *name,
                                    bool (*is_header_line)(const char *line))
{
    struct asc_scanner *in = mem_alloc(1, sizeof *in);

    in->file = file;
    in->name = name;
    in->line = 1;
    in->at = in->end = in->buffer;
    for (const char *c = GAPS LINE_ENDS; *c; c++)
        in->is_separator[(unsigned char)*c] = true;
    refill(in);
    if (strncmp((const char *)in->at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        in->at += strlen(BYTE_ORDER_MARK);
    pass_title(in, is_header_line);
    in->is_separator[','] = has_commas_between_values(in);
    return in;
}

bool asc_scan(struct asc_scanner *in)
{
    long line = in->word[0] ? in->line : 0;
    size_t length = 0;

    for (;;) {
        while (in->is_separator[*in->at])
            pass(in);
        if (in->is_at_end || in->end - in->at > ASC_MAX_WORD_BYTES)
            break;
        refill(in);
    }
    for (const unsigned char *at = in->at; at[length] && !in->is_separator[at[length]]; length++) {
        if (length == ASC_MAX_WORD_BYTES)
            fail("%s:%ld: a value has over %d characters; put spaces between values", in->name,
                 in->line, ASC_MAX_WORD_BYTES);
        in->word[length] = (char)at[length];
    }
    in->word[length] = '\0';
    in->at += length;
    if (!*in->at && in->at < in->end)
        refuse_binary(in);
    in->is_after_cr = false;
    in->starts_line = in->line != line;
    return length > 0;
}

bool asc_ends_line(const struct asc_scanner *in)
{
    const char *rest = (const char *)in->at;

    return strchr(LINE_ENDS, rest[strspn(rest, GAPS)]);
}
