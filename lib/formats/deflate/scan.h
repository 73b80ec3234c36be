/* The passes that the encoder makes over every byte. */
#ifndef FORMATS_DEFLATE_SCAN_H
#define FORMATS_DEFLATE_SCAN_H

#include <stddef.h>
#include <stdint.h>

#include "core/simd.h"

/* Bit i of marks[w] says whether byte 64w + i of the two arrays is the same. */
typedef void scan_compare_kernel(const uint8_t *bytes, const uint8_t *others, size_t words,
                                 uint64_t *marks);
SIMD_DECLARE(scan_compare_kernel, scan_compare);

/* Adds to `starts` each bit that begins `length` marks in a row. marks[words] is read too. */
typedef void scan_starts_kernel(const uint64_t *marks, size_t words, int length, uint64_t *starts);
SIMD_DECLARE(scan_starts_kernel, scan_starts);

/* The checksum that ends zlib data. */
typedef uint32_t scan_adler_kernel(const uint8_t *bytes, size_t count);
SIMD_DECLARE(scan_adler_kernel, scan_adler);

#endif
