/* A string or byte buffer that grows. Start it as {0}. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <stddef.h>

#include "core/fail.h"

struct text {
    char *bytes; /* followed by a NUL, once anything has been added */
    size_t length;
};

void text_add_bytes(struct text *text, const void *bytes, size_t count);
void text_add(struct text *text, const char *string);
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the string as one word that sh would read back unchanged. */
void text_add_shell_word(struct text *text, const char *string);

/* Adds the string with backslashes and control characters escaped, to fit a field of a table. */
void text_add_escaped(struct text *text, const char *string);

const char *text_string(const struct text *text); /* never NULL */
void text_clear(struct text *text);
void text_free(struct text *text);

#endif
