#include "formats/field.h"

const char *field_of_value(double value, enum type type, struct classes classes,
                           struct numeral *room)
{
    if (type == TYPE_F32)
        *room = format_float((float)value);
    else if (type == TYPE_F64)
        *room = format_real(value);
    else if (value >= 0 && value < classes.count && *classes.names[(int)value])
        return classes.names[(int)value];
    else
        *room = format_integer((int64_t)value);
    return room->text;
}

const char *field_text(const struct table *table, size_t row, int column, struct numeral *room)
{
    const struct column *about = &table->layout.columns[column];

    return field_of_value(table_get(table, row, column), about->type, about->classes, room);
}
