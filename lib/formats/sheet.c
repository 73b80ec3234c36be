#include "formats/sheet.h"

#include <string.h>

#include "core/lines.h"
#include "core/memory.h"
#include "formats/tsv.h"

/* In order of trust: a field may well hold a comma or a space, but hardly a tab. */
static const char separators[] = "\t;, ";

/* Leaves each line whole, as its row's only field. */
static void read_lines(struct sheet *sheet, FILE *file)
{
    struct lines lines = {.file = file, .name = sheet->name};
    size_t bytes = 0;

    for (char *line; (line = lines_next(&lines));) {
        bytes += strlen(line) + 1;
        if (bytes > SHEET_MAX_BYTES)
            lines_fail(&lines, "the table is longer than %d MiB", SHEET_MAX_BYTES >> 20);
        if (*line == '#' && (!sheet->row_count || strchr("# ", line[1]))) /* but not #N/A */
            continue;
        char *copy = arena_string(&sheet->arena, line);
        sheet->rows = mem_grow(sheet->rows, sheet->row_count + 1, sizeof *sheet->rows);
        sheet->rows[sheet->row_count++] =
            (struct sheet_row){lines.number, 1, arena_copy(&sheet->arena, &copy, sizeof copy)};
    }
}

static char find_separator(const struct sheet *sheet)
{
    for (const char *separator = separators; *separator; separator++) {
        size_t count = 0;
        for (size_t row = 0; row < sheet->row_count; row++)
            count += strchr(sheet->rows[row].fields[0], *separator) != NULL;
        if (2 * count > sheet->row_count)
            return *separator;
    }
    return '\t';
}

/* Moves the text within quotes to where they open, and returns what follows them, or NULL if they
 * never close. Two quotes stand for one. */
static char *unquote(char *field)
{
    char *to = field;

    for (char *from = field + 1; *from; *to++ = *from++) {
        if (*from == '"' && *++from != '"') {
            *to = '\0';
            return from;
        }
    }
    return NULL;
}

/* Cuts off the first field of `rest`, which becomes NULL after the last. */
static char *next_field(const struct sheet *sheet, long line, char **rest, char separator)
{
    char *field = *rest + strspn(*rest, " ");
    char *end = *field == '"' ? unquote(field) : field;

    if (!end)
        fail("%s:%ld: a quote is not closed; keep each row on one line", sheet->name, line);
    *rest = strchr(end, separator);
    if (*rest)
        *(*rest)++ = '\0';
    if (end != field && *lines_trim(end))
        fail("%s:%ld: \"%s\" follows a closing quote; put the whole field in quotes", sheet->name,
             line, end);
    field = lines_trim(field);
    if (separator == '\t')
        tsv_unescape(field);
    return field;
}

static void split_row(struct sheet *sheet, struct sheet_row *row, char separator)
{
    char *fields[TABLE_MAX_COLUMNS], *rest = row->fields[0];

    row->count = 0;
    for (int column = 0; rest; column++) {
        char *field = next_field(sheet, row->line, &rest, separator);
        if (column < TABLE_MAX_COLUMNS)
            fields[column] = field;
        else if (*field)
            fail("%s:%ld: a table may have at most %d columns", sheet->name, row->line,
                 TABLE_MAX_COLUMNS);
        row->count = *field ? column + 1 : row->count;
    }
    row->fields = arena_copy(&sheet->arena, fields, row->count * sizeof *fields);
}

struct sheet sheet_read(FILE *file, const char *name)
{
    struct sheet sheet = {.name = name};
    size_t kept = 0;

    read_lines(&sheet, file);
    char separator = find_separator(&sheet);
    for (size_t row = 0; row < sheet.row_count; row++) {
        split_row(&sheet, &sheet.rows[row], separator);
        if (sheet.rows[row].count)
            sheet.rows[kept++] = sheet.rows[row];
    }
    sheet.row_count = kept;
    return sheet;
}

void sheet_free(struct sheet *sheet)
{
    mem_free(sheet->rows);
    arena_free(&sheet->arena);
}
