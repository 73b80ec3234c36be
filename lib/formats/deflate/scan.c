#include "formats/deflate/scan.h"

#include <zlib.h>

void scan_compare_plain(const uint8_t *bytes, const uint8_t *others, size_t words, uint64_t *marks)
{
    for (size_t word = 0; word < words; word++) {
        marks[word] = 0;
        for (int bit = 0; bit < 64; bit++)
            marks[word] |= (uint64_t)(*bytes++ == *others++) << bit;
    }
}

void scan_starts_plain(const uint64_t *marks, size_t words, int length, uint64_t *starts)
{
    for (size_t word = 0; word < words; word++) {
        uint64_t all = marks[word];
        for (int ahead = 1; ahead < length; ahead++)
            all &= marks[word] >> ahead | marks[word + 1] << (64 - ahead);
        starts[word] |= all;
    }
}

uint32_t scan_adler_plain(const uint8_t *bytes, size_t count)
{
    return (uint32_t)adler32_z(1, bytes, count);
}
