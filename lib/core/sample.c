#include "core/sample.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

const struct type_facts type_facts[] = {
    [TYPE_U8] = {"u8", 1, false, 0, UINT8_MAX},
    [TYPE_I8] = {"i8", 1, false, INT8_MIN, INT8_MAX},
    [TYPE_U16] = {"u16", 2, false, 0, UINT16_MAX},
    [TYPE_I16] = {"i16", 2, false, INT16_MIN, INT16_MAX},
    [TYPE_U32] = {"u32", 4, false, 0, UINT32_MAX},
    [TYPE_I32] = {"i32", 4, false, INT32_MIN, INT32_MAX},
    [TYPE_F32] = {"f32", 4, true, -FLT_MAX, FLT_MAX},
    [TYPE_F64] = {"f64", 8, true, -DBL_MAX, DBL_MAX},
};

bool type_parse(const char *name, enum type *type)
{
    for (int candidate = TYPE_U8; candidate <= TYPE_F64; candidate++)
        if (strcmp(name, type_facts[candidate].name) == 0) {
            *type = (enum type)candidate;
            return true;
        }
    return false;
}

/* Rows of tables are packed, so their samples lie at any address. */
#define UNALIGNED(type)                         \
    struct __attribute__((packed, may_alias)) { \
        type value;                             \
    }
#define GET(type) (((const UNALIGNED(type) *)samples)[index].value)
#define PUT(type) (((UNALIGNED(type) *)samples)[index].value = (type)value)

double sample_get(const void *samples, enum type type, size_t index)
{
    switch (type) {
    case TYPE_U8:
        return GET(uint8_t);
    case TYPE_I8:
        return GET(int8_t);
    case TYPE_U16:
        return GET(uint16_t);
    case TYPE_I16:
        return GET(int16_t);
    case TYPE_U32:
        return GET(uint32_t);
    case TYPE_I32:
        return GET(int32_t);
    case TYPE_F32:
        return GET(float);
    default:
        return GET(double);
    }
}

void sample_put(void *samples, enum type type, size_t index, double value)
{
    const struct type_facts *facts = &type_facts[type];

    if (!facts->is_real)
        value = isnan(value)          ? 0
                : value < facts->low  ? facts->low
                : value > facts->high ? facts->high
                                      : rint(value);
    switch (type) {
    case TYPE_U8:
        PUT(uint8_t);
        break;
    case TYPE_I8:
        PUT(int8_t);
        break;
    case TYPE_U16:
        PUT(uint16_t);
        break;
    case TYPE_I16:
        PUT(int16_t);
        break;
    case TYPE_U32:
        PUT(uint32_t);
        break;
    case TYPE_I32:
        PUT(int32_t);
        break;
    case TYPE_F32:
        PUT(float);
        break;
    default:
        PUT(double);
    }
}

static int fold(char c)
{
    return c == ' ' || c == '_' ? '-' : tolower((unsigned char)c);
}

int classes_find(struct classes classes, const char *name)
{
    for (int value = 0; value < classes.count && *name; value++) {
        const char *known = classes.names[value], *wanted = name;
        for (; known && *known && fold(*known) == fold(*wanted); known++)
            wanted++;
        if (known && !*known && !*wanted)
            return value;
    }
    return -1;
}

struct classes classes_copy(struct classes classes, struct arena *arena)
{
    const char **names = arena_alloc(arena, classes.count, sizeof *names);

    for (int value = 0; value < classes.count; value++)
        names[value] = arena_string(arena, classes.names[value] ? classes.names[value] : "");
    return (struct classes){names, classes.count};
}

bool classes_equal(struct classes a, struct classes b)
{
    for (int value = 0; value < a.count && value < b.count; value++)
        if (strcmp(a.names[value], b.names[value]) != 0)
            return false;
    return a.count == b.count;
}
