/* Tables as tab-separated text. Backslashes and control characters in a field are escaped. */
#ifndef FORMATS_TSV_H
#define FORMATS_TSV_H

#include "core/table.h"
#include "core/text.h"

/* Each adds one line. Classes are written by name, and reals so that they read back exactly. */
void tsv_add_header(struct text *text, const struct table *table);
void tsv_add_row(struct text *text, const struct table *table, size_t row);

#endif
