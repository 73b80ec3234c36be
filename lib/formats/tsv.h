/* Tables as tab-separated text. */
#ifndef FORMATS_TSV_H
#define FORMATS_TSV_H

#include <stdbool.h>

#include "core/table.h"
#include "core/text.h"

/* Whether a spreadsheet would run this text: it starts with = + - or @, even behind blanks or
 * quotes, and is not just numbers, as "-7" and "-3,64,5" are. */
bool tsv_is_formula(const char *field);

/* Adds any text as one field. Backslashes, control characters and the first character of a formula
 * are escaped, so that printf's %b gives the text back. */
void tsv_add_field(struct text *text, const char *field);

/* Undoes those escapes, in place. Any other backslash stands for itself. */
void tsv_unescape(char *field);

/* Each adds one line. Classes are written by name, and reals so that they read back exactly. */
void tsv_add_header(struct text *text, const struct table *table);
void tsv_add_row(struct text *text, const struct table *table, size_t row);

#endif
