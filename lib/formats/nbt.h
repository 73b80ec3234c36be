/* NBT, Minecraft's tree of named tags: written to a buffer, and read where it lies in memory. */
#ifndef FORMATS_NBT_H
#define FORMATS_NBT_H

#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"

enum nbt_type {
    NBT_END,
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTE_ARRAY,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INT_ARRAY,
    NBT_LONG_ARRAY,
};

enum {
    NBT_MAX_DEPTH = 64, /* lists and compounds within each other */
    NBT_MAX_STRING_BYTES = 65535,
};

/* The bytes of a byte, short, int or long. */
static inline int nbt_integer_size(enum nbt_type type)
{
    return 1 << (type - NBT_BYTE);
}

/* Writing. Text is UTF-8, and a byte that is not part of a character becomes U+FFFD. */

void nbt_put_integer(struct text *out, enum nbt_type type, const char *name, int64_t value);
void nbt_put_string(struct text *out, const char *name, const char *value);
void nbt_put_bytes(struct text *out, const char *name, const void *bytes, size_t count);
void nbt_put_ints(struct text *out, const char *name, const int *values, size_t count);

/* Each of these is followed by its contents: `count` bare bytes; members and then nbt_end; or, for
 * each of the list's `count` compounds, members and then nbt_end. */
void nbt_begin_bytes(struct text *out, const char *name, size_t count);
void nbt_begin_compound(struct text *out, const char *name);
void nbt_begin_list(struct text *out, const char *name, size_t count);
void nbt_end(struct text *out);

/* Reading. As in the game, a missing member reads as zero or as empty. So does one of another type,
 * but that is noted in the document's `problem`, so a reader need look for trouble only once. */

struct nbt_document {
    const uint8_t *start, *end;
    char problem[96]; /* the first one met, or "" */
};

struct nbt_compound {
    struct nbt_document *document;
    const uint8_t *members; /* NULL if it is missing */
};

struct nbt_list {
    struct nbt_compound next;
    size_t remaining;
};

/* Checks the whole of a document, and returns its root. The bytes must outlast what is read. */
struct nbt_compound nbt_open(struct nbt_document *document, const void *bytes, size_t count);

/* Notes a problem with the document, unless it has one already. */
void nbt_complain(struct nbt_document *document, const char *format, ...) PRINTF_LIKE(2, 3);

bool nbt_has(struct nbt_compound parent, const char *name); /* of any type */
int64_t nbt_get_integer(struct nbt_compound parent, enum nbt_type type, const char *name);
struct nbt_compound nbt_get_compound(struct nbt_compound parent, const char *name);

/* An array of exactly `count` bytes; or NULL, and a problem. */
const uint8_t *nbt_get_bytes(struct nbt_compound parent, const char *name, size_t count);

/* Copies a string, as it is stored, if it fits in `room` with a NUL; otherwise gives "". */
void nbt_get_word(struct nbt_compound parent, const char *name, char *word, size_t room);

/* A list of compounds, which nbt_next then takes in turn until it returns false. */
struct nbt_list nbt_get_list(struct nbt_compound parent, const char *name);
bool nbt_next(struct nbt_list *list, struct nbt_compound *item);

/* Copying what has been read, with `changes`: tags as the nbt_put functions write them. Each takes
 * the place of the member of its name, or else follows the last. Other members keep their bytes. */

/* Appends a compound's members and its end. `changes` may be NULL. */
void nbt_copy(struct text *out, struct nbt_compound compound, const struct text *changes);

/* Appends a whole document, with changes to the compound `name`, which its root must have. */
void nbt_copy_document(struct text *out, struct nbt_compound root, const char *name,
                       const struct text *changes);

#endif
