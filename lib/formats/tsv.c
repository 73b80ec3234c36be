#include "formats/tsv.h"

#include "formats/field.h"

void tsv_add_header(struct text *text, const struct table *table)
{
    for (int i = 0; i < table->layout.column_count; i++) {
        text_add(text, table->layout.columns[i].name);
        text_add(text, i + 1 < table->layout.column_count ? "\t" : "\n");
    }
}

void tsv_add_row(struct text *text, const struct table *table, size_t row)
{
    struct numeral room;

    for (int i = 0; i < table->layout.column_count; i++) {
        text_add_escaped(text, field_text(table, row, i, &room));
        text_add(text, i + 1 < table->layout.column_count ? "\t" : "\n");
    }
}
