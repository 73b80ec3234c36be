/* Rows of text fields, as spreadsheets save them and people type them. */
#ifndef FORMATS_SHEET_H
#define FORMATS_SHEET_H

#include <stdio.h>

#include "core/arena.h"
#include "core/table.h"

enum { SHEET_MAX_BYTES = 1 << 28 };

struct sheet_row {
    long line;
    int count;     /* of fields, up to the last that is not empty */
    char **fields; /* trimmed, and without their quotes or escapes */
};

struct sheet {
    const char *name; /* of the file, for messages */
    struct sheet_row *rows;
    size_t row_count;
    struct arena arena;
};

/* Fields are parted by tabs, semicolons, commas or else blanks: the first of these that most lines
 * have. Empty rows are left out, and so are comments, which start with "# ". */
struct sheet sheet_read(FILE *file, const char *name);
void sheet_free(struct sheet *sheet);

static inline const char *sheet_field(const struct sheet_row *row, int column)
{
    return column < row->count ? row->fields[column] : "";
}

#endif
