#include "formats/deflate/scan.h"

#include "core/vector.h"

enum {
    ADLER_MODULUS = 65521,
    ADLER_ROWS = 16, /* so that sums of sums of bytes fit in 16 bits */
    ADLER_STRETCH = ADLER_ROWS * LANES_8,
};

void SIMD_NAME(scan_compare)(const uint8_t *bytes, const uint8_t *others, size_t words,
                             uint64_t *marks)
{
    for (size_t word = 0; word < words; word++, bytes += 64, others += 64) {
        uint64_t same = 0;
        for (int at = 0; at < 64; at += LANES_8)
            same |= vector_mask_bits(vu8_load(bytes + at) == vu8_load(others + at)) << at;
        marks[word] = same;
    }
}

void SIMD_NAME(scan_starts)(const uint64_t *marks, size_t words, int length, uint64_t *starts)
{
    for (; words >= LANES_64; words -= LANES_64, marks += LANES_64, starts += LANES_64) {
        vu64 here = vu64_load(marks), next = vu64_load(marks + 1), all = here;
        for (int ahead = 1; ahead < length; ahead++)
            all &= here >> ahead | next << (64 - ahead);
        vu64_store(starts, vu64_load(starts) | all);
    }
    scan_starts_plain(marks, words, length, starts);
}

/* The second sum counts each byte once for every byte from it to the end. With a stretch laid out
 * in rows of one vector, that is the bytes of the rows from its own on, less its place in the row.
 */
static void add_stretch(const uint8_t *bytes, uint32_t *first, uint32_t *second)
{
    vu16 even = {0}, odd = {0}, even_by_rows = {0}, odd_by_rows = {0};
    uint32_t sum = 0, by_rows = 0, by_places = 0;

    for (int row = 0; row < ADLER_ROWS; row++) {
        vu16 pairs = (vu16)vu8_load(bytes + row * LANES_8);
        even_by_rows += even += pairs & 0xFF;
        odd_by_rows += odd += pairs >> 8;
    }
    for (int lane = 0; lane < LANES_16; lane++) {
        uint32_t both = (uint32_t)even[lane] + odd[lane];
        sum += both;
        by_rows += (uint32_t)even_by_rows[lane] + odd_by_rows[lane];
        by_places += 2 * lane * both + odd[lane];
    }
    *second = (*second + ADLER_STRETCH * *first + LANES_8 * by_rows - by_places) % ADLER_MODULUS;
    *first = (*first + sum) % ADLER_MODULUS;
}

uint32_t SIMD_NAME(scan_adler)(const uint8_t *bytes, size_t count)
{
    uint32_t first = 1, second = 0;

    for (; count >= ADLER_STRETCH; count -= ADLER_STRETCH, bytes += ADLER_STRETCH)
        add_stretch(bytes, &first, &second);
    for (; count > 0; count--)
        second += first += *bytes++;
    return second % ADLER_MODULUS << 16 | first % ADLER_MODULUS;
}
