#include "formats/tsv.h"

#include "core/number.h"

void tsv_add_header(struct text *text, const struct table *table)
{
    for (int i = 0; i < table->layout.column_count; i++) {
        text_add(text, table->layout.columns[i].name);
        text_add(text, i + 1 < table->layout.column_count ? "\t" : "\n");
    }
}

static void add_field(struct text *text, const struct column *column, double value)
{
    if (column->type == TYPE_F32)
        text_add(text, format_float((float)value).text);
    else if (column->type == TYPE_F64)
        text_add(text, format_real(value).text);
    else if (value >= 0 && value < column->classes.count && *column->classes.names[(int)value])
        text_add_escaped(text, column->classes.names[(int)value]);
    else
        text_add(text, format_integer((int64_t)value).text);
}

void tsv_add_row(struct text *text, const struct table *table, size_t row)
{
    for (int i = 0; i < table->layout.column_count; i++) {
        add_field(text, &table->layout.columns[i], table_get(table, row, i));
        text_add(text, i + 1 < table->layout.column_count ? "\t" : "\n");
    }
}
