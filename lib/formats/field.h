/* One sample as text: a class by its name, and a real so that it reads back exactly. */
#ifndef FORMATS_FIELD_H
#define FORMATS_FIELD_H

#include "core/number.h"
#include "core/table.h"

/* The text is one of the classes' names, or is kept in `room`. */
const char *field_of_value(double value, enum type type, struct classes classes,
                           struct numeral *room);
const char *field_text(const struct table *table, size_t row, int column, struct numeral *room);

#endif
