#include "beta/shapes/levels.h"

#include "core/vector.h"

static uint64_t word_holding(const uint8_t *bytes, vu8 first, vu8 span)
{
    uint64_t word = 0;

    for (int y = 0; y < 64; y += LANES_8)
        word |= vector_mask_bits((vi8)(vu8_load(bytes + y) - first <= span)) << y;
    return word;
}

void SIMD_NAME(levels_holding)(const uint8_t *columns, int count, int first, int last,
                               struct levels *found)
{
    vu8 from = vu8_all((uint8_t)first), span = vu8_all((uint8_t)(last - first));

    for (int i = 0; i < count; i++, columns += CHUNK_HEIGHT)
        found[i] = (struct levels){word_holding(columns, from, span),
                                   word_holding(columns + 64, from, span)};
}

struct levels SIMD_NAME(levels_anywhere)(const uint8_t *blocks, int first, int last)
{
    uint8_t least[CHUNK_HEIGHT]; /* of the blocks less `first`, which wrap round if under it */
    struct levels found;

    memset(least, UINT8_MAX, sizeof least);
    for (int i = 0; i < CHUNK_COLUMNS; i++, blocks += CHUNK_HEIGHT)
        for (int y = 0; y < CHUNK_HEIGHT; y++) {
            uint8_t over = (uint8_t)(blocks[y] - first);
            least[y] = over < least[y] ? over : least[y];
        }
    SIMD_NAME(levels_holding)(least, 1, 0, last - first, &found);
    return found;
}

static uint64_t word_apart(const uint8_t *one, const uint8_t *other)
{
    uint64_t word = 0;

    for (int y = 0; y < 64; y += LANES_8)
        word |= vector_mask_bits((vi8)(vu8_load(one + y) - vu8_load(other + y) + 1 > 2)) << y;
    return word;
}

void SIMD_NAME(levels_apart)(const uint8_t *ones, const uint8_t *others, int count,
                             struct levels *found)
{
    for (int i = 0; i < count; i++, ones += CHUNK_HEIGHT, others += CHUNK_HEIGHT)
        found[i] = (struct levels){word_apart(ones, others), word_apart(ones + 64, others + 64)};
}
