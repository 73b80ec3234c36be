/* Deflate (RFC 1951) for grids of samples. What repeats in a grid is nearly always a neighbour, so
 * where zlib searches, this compares whole vectors at a few known distances. The bytes that it
 * writes are the same on any machine. It may be called from any thread. */
#ifndef FORMATS_DEFLATE_DEFLATE_H
#define FORMATS_DEFLATE_DEFLATE_H

#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"

#define DEFLATE_ZLIB_HEADER "\x78\x01"

enum { GRID_STRIDES = 4 };

struct grid_hints {
    /* How many bytes back a sample's neighbours are, nearest first; 0 after the last. One that is
     * out of deflate's reach is passed over. */
    size_t strides[GRID_STRIDES];
    int min_copy; /* 3 to 8 bytes: short repeats in noise cost more than they save */
};

/* Appends blocks that end on a byte, so that pieces can be joined; only the last has `is_final`. */
void deflate_grid(const uint8_t *bytes, size_t count, const struct grid_hints *hints, bool is_final,
                  struct text *packed);

/* The checksum that ends zlib data. */
uint32_t deflate_checksum(const uint8_t *bytes, size_t count);

#endif
