/* The words of an ESRI ASCII grid, however its writer parted them. */
#ifndef FORMATS_RASTER_ASC_SCAN_H
#define FORMATS_RASTER_ASC_SCAN_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

enum {
    ASC_MAX_WORD_BYTES = 400, /* DBL_MAX, written in full, is a no-data value in use */
    ASC_BUFFER_BYTES = 64 << 10,
};

struct asc_scanner {
    FILE *file;
    const char *name;
    long line;
    bool starts_line; /* the word does */
    char word[ASC_MAX_WORD_BYTES + 1];
    bool is_separator[UCHAR_MAX + 1];
    bool is_at_end, is_after_cr;
    unsigned char *at, *end; /* what is unread of the buffer, which a NUL follows */
    unsigned char buffer[ASC_BUFFER_BYTES + 1];
};

/* Returns a scanner, to mem_free, with no word yet. It passes over any title, to the first line
 * that `is_header_line`, and then settles whether commas part values or mark decimals. */
struct asc_scanner *asc_scanner_new(FILE *file, const char *name,
                                    bool (*is_header_line)(const char *line));

/* Reads the next word. Returns false, and leaves it empty, at the end of the file. */
bool asc_scan(struct asc_scanner *in);

/* Whether the word is the last on its line. */
bool asc_ends_line(const struct asc_scanner *in);

#endif
