/* Text files as people save them: any line ending, with or without a byte order mark. */
#ifndef CORE_LINES_H
#define CORE_LINES_H

#include <stdbool.h>
#include <stdio.h>

#include "core/fail.h"

enum { LINES_MAX_BYTES = 4096, LINES_WIDE_MAX_BYTES = 32768 };

/* Start it as {.file = file, .name = name}. */
struct lines {
    FILE *file;
    const char *name; /* for messages */
    long number;      /* of the line last read, from 1 */
    bool is_wide;     /* its lines are rows of a grid, and have the higher limit */
    bool after_cr;
    char line[LINES_WIDE_MAX_BYTES + 1];
};

/* The next line that is not blank, without its ending, or NULL at the end of the file. Fails on
 * an overlong line, or on a NUL byte, which means UTF-16 or no text at all. */
char *lines_next(struct lines *lines);

/* How many bytes of blanks the text starts with. Unicode's look-alike spaces count as blanks. */
size_t lines_blanks(const char *text);

/* Cuts the blanks from both ends, in place. */
char *lines_trim(char *line);

/* Fails with "NAME:NUMBER: message". */
_Noreturn void lines_fail(const struct lines *lines, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
