/* Prefix codes as deflate has them (RFC 1951, 3.2.2). */
#ifndef FORMATS_DEFLATE_HUFFMAN_H
#define FORMATS_DEFLATE_HUFFMAN_H

#include <stdint.h>

enum {
    HUFFMAN_MAX_SYMBOLS = 286,
    HUFFMAN_MAX_BITS = 15,
};

struct bits {
    uint32_t value; /* the first bit lowest */
    uint32_t count;
};

/* Gives each symbol a code of at most `max_bits`, the shorter the more uses it has, and none if it
 * has no use. The uses sum to under 2^23. Readers want a complete code, so two symbols at least get
 * one. */
void huffman_codes(const uint32_t *uses, int symbols, int max_bits, struct bits *codes);

#endif
