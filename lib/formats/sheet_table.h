/* Makes a table of a sheet: finds its header, and the type of each column. */
#ifndef FORMATS_SHEET_TABLE_H
#define FORMATS_SHEET_TABLE_H

#include "formats/sheet.h"

/* Both keep the table's record within the longest line of a stream. */
enum {
    SHEET_MAX_CLASSES = 4096,      /* in a column */
    SHEET_MAX_CLASS_BYTES = 40000, /* in all */
};

/* A column of numbers gets the first of i32, f32 and f64 that holds them as written, and any other
 * becomes classes, as do those in the list of names `text_columns`. The table is the caller's to
 * table_free. Fails on whatever is malformed or ambiguous. */
struct table *sheet_table(struct sheet *sheet, const char *name, const char *text_columns);

#endif
