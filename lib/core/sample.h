/* The types of the samples in layers and tables. */
#ifndef CORE_SAMPLE_H
#define CORE_SAMPLE_H

#include <stdbool.h>
#include <stddef.h>

#include "core/arena.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "streams are little-endian, and samples are used as they stand");

enum type {
    TYPE_U8,
    TYPE_I8,
    TYPE_U16,
    TYPE_I16,
    TYPE_U32,
    TYPE_I32,
    TYPE_F32,
    TYPE_F64,
};

#define TYPE_WORDS "u8|i8|u16|i16|u32|i32|f32|f64" /* for OPTION_CHOICE */

struct type_facts {
    const char *name;
    size_t size;
    bool is_real;
    double low, high;
};

extern const struct type_facts type_facts[];

bool type_parse(const char *name, enum type *type);

/* Sample number `index` of an array at any alignment. A double holds every type exactly. */
double sample_get(const void *samples, enum type type, size_t index);

/* For an integer type the value is rounded to the nearest, held in range, and NaN is 0. */
void sample_put(void *samples, enum type type, size_t index, double value);

/* The names of the values 0, 1, 2 ... of an integer layer or column. A value not in use has "". */
struct classes {
    const char *const *names;
    int count;
};

/* clang-format off */
#define CLASSES(array) {(array), (int)(sizeof(array) / sizeof((array)[0]))}
/* clang-format on */

/* The value with this name, or -1. Letter case is ignored, and ' ', '_' and '-' are alike. */
int classes_find(struct classes classes, const char *name);

struct classes classes_copy(struct classes classes, struct arena *arena);
bool classes_equal(struct classes a, struct classes b);

#endif
