/* A table: named rows of numbers, such as trees or dungeons. Kernels hold rows as arrays of their
 * own structs, and a layout says which member is which column. */
#ifndef CORE_TABLE_H
#define CORE_TABLE_H

#include <stddef.h>
#include <stdint.h>

#include "core/layer.h"

enum {
    TABLE_MAX_COLUMNS = 64,
    TABLE_MAX_ROWS = 1 << 27,
};

struct column {
    const char *name;
    enum type type;
    size_t offset; /* within a row */
    struct classes classes;
};

struct layout {
    const struct column *columns;
    int column_count;
    size_t row_size;
};

/*     static const struct column columns[] = {
 *         COLUMN(struct tree, x), COLUMN(struct tree, z), CLASS_COLUMN(struct tree, species,
 * names),
 *     };
 *     const struct layout tree_layout = LAYOUT(struct tree, columns);
 */
/* clang-format off */
#define TYPE_OF_MEMBER(row, member)                                                  \
    _Generic(((row *)0)->member, uint8_t: TYPE_U8, int8_t: TYPE_I8, uint16_t: TYPE_U16, \
             int16_t: TYPE_I16, uint32_t: TYPE_U32, int32_t: TYPE_I32, float: TYPE_F32, double: TYPE_F64)
#define COLUMN(row, member) {#member, TYPE_OF_MEMBER(row, member), offsetof(row, member), {0, 0}}
#define CLASS_COLUMN(row, member, names) \
    {#member, TYPE_OF_MEMBER(row, member), offsetof(row, member), CLASSES(names)}
#define LAYOUT(row, columns) {(columns), (int)(sizeof(columns) / sizeof((columns)[0])), sizeof(row)}
/* clang-format on */

/* Rows as a stream has them: each column's sample in turn, with no padding. */
struct table {
    char name[NAME_MAX_BYTES + 1];
    struct layout layout;
    size_t row_count;
    unsigned char *rows;
};

/* An empty table with copies of these columns' names, types and classes. */
struct table *table_new(const char *name, const struct layout *layout);
void table_free(struct table *table);

/* Appends structs of `layout`, which must be the one that the table was made from. */
void table_append(struct table *table, const struct layout *layout, const void *rows, size_t count);

/* The table's row_count rows as structs of `layout`, for the caller to mem_free. Columns are found
 * by name. Fails if one is missing, or holds a value that is not finite or has no class. */
void *table_unpack(const struct table *table, const struct layout *layout);

int table_find_column(const struct table *table, const char *name); /* or -1 */
double table_get(const struct table *table, size_t row, int column);
bool table_same_columns(const struct table *a, const struct table *b);

#endif
