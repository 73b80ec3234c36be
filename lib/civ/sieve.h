/* Finds the squares of one terrain, eight at a time, as the bytes of a word. */
#ifndef CIV_SIEVE_H
#define CIV_SIEVE_H

#include <string.h>

#include "civ/map.h"

enum { WORD_SQUARES = 8, MASK_SQUARES = 64 };

#define EACH_BYTE UINT64_C(0x0101010101010101)

static inline uint64_t civ_word_at(const uint8_t *squares)
{
    uint64_t word;

    memcpy(&word, squares, sizeof word);
    return word;
}

/* 1 in each byte whose square has this terrain, and 0 in the others. */
static inline uint64_t civ_sieve(const uint8_t *squares, enum civ_terrain terrain)
{
    uint64_t differences = civ_word_at(squares) ^ terrain * EACH_BYTE;

    return (0x80 * EACH_BYTE - differences) >> 7 & EACH_BYTE;
}

/* A bit for each of the squares from `first` that has this terrain, lowest first: MASK_SQUARES of
 * them, or as many as come before `end`, which is at least WORD_SQUARES. */
static inline uint64_t civ_mask(const uint8_t *squares, int first, int end,
                                enum civ_terrain terrain)
{
    const uint64_t gather = UINT64_C(0x0102040810204080);
    int count = end - first < MASK_SQUARES ? end - first : MASK_SQUARES, done = 0;
    uint64_t mask = 0;

    for (; done + WORD_SQUARES <= count; done += WORD_SQUARES)
        mask |= civ_sieve(squares + first + done, terrain) * gather >> 56 << done;
    if (done < count) {
        uint64_t last = civ_sieve(squares + end - WORD_SQUARES, terrain) * gather >> 56;
        mask |= last >> (WORD_SQUARES - (count - done)) << done;
    }
    return mask;
}

#endif
