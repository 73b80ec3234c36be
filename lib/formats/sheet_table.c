#include "formats/sheet_table.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/number.h"

#define DIGITS "0123456789"
#define MAX_EXACT_INTEGER 0x1p53

struct reading {
    struct sheet *sheet;
    struct sheet_row header;
    struct sheet_row *rows; /* those below it */
    size_t row_count;
    bool has_decimal_commas;
    size_t class_bytes;
};

/* Decimal, with a point or a comma. */
static bool parse_number(const char *field, double *value)
{
    char text[64];
    size_t length = strlen(field);

    if (length >= sizeof text || strspn(field, DIGITS "+-.,eE") < length)
        return false;
    memcpy(text, field, length + 1);
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    return parse_real(text, value);
}

static bool is_number(const char *field)
{
    return parse_number(field, &(double){0});
}

static bool is_missing(const char *field)
{
    return !*field || strcasecmp(field, "nan") == 0;
}

/* Such as 1,234, which is over a thousand in some countries and under two in others. */
static bool may_be_thousands(const char *number)
{
    const char *digits = number + strspn(number, "+-");
    size_t lead = strspn(digits, DIGITS);

    return lead >= 1 && lead <= 3 && *digits != '0' && digits[lead] == ',' &&
           strlen(digits + lead + 1) == 3;
}

static bool has_number(const struct sheet_row *row)
{
    for (int column = 0; column < row->count; column++)
        if (is_number(row->fields[column]))
            return true;
    return false;
}

static bool same_fields(const struct sheet_row *a, const struct sheet_row *b)
{
    for (int column = 0; column < a->count; column++)
        if (strcmp(a->fields[column], sheet_field(b, column)) != 0)
            return false;
    return a->count == b->count;
}

/* The header is the first row that is as wide as the next and the last; those above are titles. */
static void find_header(struct reading *reading)
{
    const struct sheet *sheet = reading->sheet;
    struct sheet_row *row = sheet->rows;

    if (!sheet->row_count)
        fail("%s is empty; a table needs at least a header row", sheet->name);
    const struct sheet_row *last = &sheet->rows[sheet->row_count - 1];
    while (row < last && (row->count < row[1].count || row->count < last->count) &&
           (row->count == 1 || !has_number(&row[1])))
        row++;
    if (has_number(row))
        fail("%s:%ld: the columns have no names; put a header row above this, such as: x z",
             sheet->name, row->line);
    reading->header = *row;
    reading->rows = row + 1;
    for (row++; row <= last; row++) {
        if (row->count > reading->header.count)
            fail("%s:%ld: this row has %d fields, but the header on line %ld has %d", sheet->name,
                 row->line, row->count, reading->header.line, reading->header.count);
        if (!same_fields(row, &reading->header)) /* files get joined with cat */
            reading->rows[reading->row_count++] = *row;
    }
}

static bool shows_decimal_commas(const struct reading *reading)
{
    for (size_t row = 0; row < reading->row_count; row++) {
        for (int column = 0; column < reading->rows[row].count; column++) {
            const char *field = reading->rows[row].fields[column];
            if (strchr(field, ',') && is_number(field) && !may_be_thousands(field))
                return true;
        }
    }
    return false;
}

/* "Road width (m)" names the column road-width. */
static const char *column_name(struct reading *reading, int column)
{
    const char *title = reading->header.fields[column];
    char *name = arena_string(&reading->sheet->arena, title);
    size_t length = strcspn(name, "([");

    while (length && name[length - 1] == ' ')
        length--;
    name[length] = '\0';
    for (char *letter = name; *letter; letter++)
        *letter = (char)(*letter == ' ' ? '-' : tolower((unsigned char)*letter));
    if (!name_is_valid(name))
        fail("%s:%ld: column %d is called \"%s\"; give it a name of letters, digits, - and _",
             reading->sheet->name, reading->header.line, column + 1, title);
    return name;
}

/* A word among numbers is more likely a slip than a class. */
static bool holds_numbers(const struct reading *reading, int column, const char *name)
{
    const struct sheet_row *odd = NULL;
    size_t numeric = 0, words = 0;

    for (const struct sheet_row *row = reading->rows; row < reading->rows + reading->row_count;
         row++) {
        const char *field = sheet_field(row, column), *digits = field + strspn(field, "+-");
        double value;
        if (is_missing(field))
            continue;
        if (!parse_number(field, &value))
            odd = odd ? odd : row;
        else if (fabs(value) >= MAX_EXACT_INTEGER && !digits[strspn(digits, DIGITS)])
            return false; /* such as a seed, which no type holds exactly */
        *(isdigit((unsigned char)*digits) || *digits == '.' ? &numeric : &words) += 1;
    }
    if (odd && numeric >= words)
        fail("%s:%ld: \"%s\" is not a plain number; mend it, or give --text %s",
             reading->sheet->name, odd->line, sheet_field(odd, column), name);
    return !odd;
}

static enum type read_numbers(const struct reading *reading, int column, double *values)
{
    bool fits_i32 = true, fits_f32 = true;

    for (size_t row = 0; row < reading->row_count; row++) {
        const char *field = sheet_field(&reading->rows[row], column);
        double *value = &values[row];
        if (!parse_number(field, value))
            *value = NAN;
        if (may_be_thousands(field) && !reading->has_decimal_commas)
            fail("%s:%ld: the comma in %s may mark thousands or decimals; use a point or nothing",
                 reading->sheet->name, reading->rows[row].line, field);
        fits_i32 = fits_i32 && *value == rint(*value) && fabs(*value) <= INT32_MAX;
    }
    for (size_t row = 0; row < reading->row_count && !fits_i32 && fits_f32; row++)
        fits_f32 = isnan(values[row]) ||
                   strtod(format_float((float)values[row]).text, NULL) == values[row];
    return fits_i32 ? TYPE_I32 : fits_f32 ? TYPE_F32 : TYPE_F64;
}

/* Classes are numbered as they first appear. */
static struct classes read_classes(struct reading *reading, int column, double *values)
{
    const char **names = arena_alloc(&reading->sheet->arena, SHEET_MAX_CLASSES, sizeof *names);
    int count = 0;

    for (size_t row = 0; row < reading->row_count; row++) {
        const char *field = sheet_field(&reading->rows[row], column);
        int class = 0;
        while (class < count && strcmp(names[class], field) != 0)
            class += 1;
        if (class == count) {
            reading->class_bytes += strlen(field) + 1;
            if (count == SHEET_MAX_CLASSES || reading->class_bytes > SHEET_MAX_CLASS_BYTES)
                fail("%s:%ld: too many different texts; a column may have %d, and a table %d bytes",
                     reading->sheet->name, reading->rows[row].line, SHEET_MAX_CLASSES,
                     SHEET_MAX_CLASS_BYTES);
            names[count++] = field;
        }
        values[row] = class;
    }
    return (struct classes){names, count};
}

static struct column read_column(struct reading *reading, int column, const char *text_columns,
                                 double *values)
{
    struct column found = {.name = column_name(reading, column)};

    if (!names_have(text_columns, found.name) && holds_numbers(reading, column, found.name)) {
        found.type = read_numbers(reading, column, values);
    } else {
        found.classes = read_classes(reading, column, values);
        found.type = found.classes.count > UINT8_MAX + 1 ? TYPE_U16 : TYPE_U8;
    }
    return found;
}

struct table *sheet_table(struct sheet *sheet, const char *name, const char *text_columns)
{
    struct reading reading = {.sheet = sheet};
    struct column columns[TABLE_MAX_COLUMNS];

    find_header(&reading);
    reading.has_decimal_commas = shows_decimal_commas(&reading);
    size_t rows = reading.row_count;
    int count = reading.header.count;
    double *values = mem_alloc_unset(rows * count, sizeof *values); /* a column at a time */
    for (int i = 0; i < count; i++)
        columns[i] = read_column(&reading, i, text_columns, values + i * rows);

    struct table *table = table_new(name, &(struct layout){columns, count, 0});
    table->rows = mem_grow(NULL, rows, table->layout.row_size);
    table->row_count = rows;
    for (int i = 0; i < count; i++) {
        const struct column *column = &table->layout.columns[i];
        if (table_find_column(table, column->name) != i)
            fail("%s:%ld: two columns are called \"%s\"; rename one", sheet->name,
                 reading.header.line, column->name);
        for (size_t row = 0; row < rows; row++)
            sample_put(table->rows + row * table->layout.row_size + column->offset, column->type, 0,
                       values[i * rows + row]);
    }
    mem_free(values);
    return table;
}
