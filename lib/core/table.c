#include "core/table.h"

#include <math.h>
#include <string.h>

#include "core/arena.h"
#include "core/fail.h"
#include "core/memory.h"
#include "core/number.h"

/* A table with the memory of its columns. */
struct owned_table {
    struct table table;
    struct arena arena;
};

struct table *table_new(const char *name, const struct layout *layout)
{
    struct owned_table *owned = mem_alloc(1, sizeof *owned);
    struct column *columns = arena_alloc(&owned->arena, layout->column_count, sizeof *columns);
    size_t offset = 0;

    for (int i = 0; i < layout->column_count; i++) {
        const struct column *given = &layout->columns[i];
        columns[i] = (struct column){arena_string(&owned->arena, given->name), given->type, offset,
                                     classes_copy(given->classes, &owned->arena)};
        offset += type_facts[given->type].size;
    }
    name_copy(owned->table.name, name);
    owned->table.layout = (struct layout){columns, layout->column_count, offset};
    return &owned->table;
}

void table_free(struct table *table)
{
    struct owned_table *owned = (struct owned_table *)table;

    if (!table)
        return;
    mem_free(table->rows);
    arena_free(&owned->arena);
    mem_free(owned);
}

void table_append(struct table *table, const struct layout *layout, const void *rows, size_t count)
{
    size_t row_size = table->layout.row_size;

    if (count > TABLE_MAX_ROWS - table->row_count)
        fail("table \"%s\" would have more than %d rows", table->name, TABLE_MAX_ROWS);
    table->rows = mem_grow(table->rows, table->row_count + count, row_size);
    for (size_t row = 0; row < count; row++) {
        const char *from = (const char *)rows + row * layout->row_size;
        unsigned char *to = table->rows + table->row_count++ * row_size;
        for (int i = 0; i < layout->column_count; i++)
            memcpy(to + table->layout.columns[i].offset, from + layout->columns[i].offset,
                   type_facts[layout->columns[i].type].size);
    }
}

/* The value that `wanted` gives to a sample of `column`, or NaN. Classes are matched by name. */
static double translate(double value, const struct column *column, const struct column *wanted)
{
    const struct type_facts *facts = &type_facts[wanted->type];

    if (!(value >= facts->low && value <= facts->high) || (!facts->is_real && value != rint(value)))
        return NAN;
    if (!wanted->classes.count)
        return value;
    struct classes classes = column->classes.count ? column->classes : wanted->classes;
    if (value < 0 || value >= classes.count)
        return NAN;
    int class = classes_find(wanted->classes, classes.names[(int)value]);
    return class < 0 ? NAN : (double)class;
}

void *table_unpack(const struct table *table, const struct layout *layout)
{
    char *rows = mem_alloc(table->row_count, layout->row_size);

    for (int i = 0; i < layout->column_count; i++) {
        const struct column *wanted = &layout->columns[i];
        int column = table_find_column(table, wanted->name);
        if (column < 0)
            fail("table \"%s\" has no column \"%s\"", table->name, wanted->name);
        for (size_t row = 0; row < table->row_count; row++) {
            double stored = table_get(table, row, column);
            double value = translate(stored, &table->layout.columns[column], wanted);
            if (isnan(value))
                fail("row %zu of table \"%s\" has %s for \"%s\", which is out of range", row + 1,
                     table->name, format_real(stored).text, wanted->name);
            sample_put(rows + row * layout->row_size + wanted->offset, wanted->type, 0, value);
        }
    }
    return rows;
}

int table_find_column(const struct table *table, const char *name)
{
    for (int i = 0; i < table->layout.column_count; i++)
        if (strcmp(table->layout.columns[i].name, name) == 0)
            return i;
    return -1;
}

double table_get(const struct table *table, size_t row, int column)
{
    const struct column *at = &table->layout.columns[column];

    return sample_get(table->rows + row * table->layout.row_size + at->offset, at->type, 0);
}

bool table_same_columns(const struct table *a, const struct table *b)
{
    if (a->layout.column_count != b->layout.column_count)
        return false;
    for (int i = 0; i < a->layout.column_count; i++) {
        const struct column *left = &a->layout.columns[i], *right = &b->layout.columns[i];
        if (left->type != right->type || strcmp(left->name, right->name) != 0 ||
            !classes_equal(left->classes, right->classes))
            return false;
    }
    return true;
}
