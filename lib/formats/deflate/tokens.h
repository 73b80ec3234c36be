/* Bytes as deflate sees them: literals, and copies of what came before. */
#ifndef FORMATS_DEFLATE_TOKENS_H
#define FORMATS_DEFLATE_TOKENS_H

#include "formats/deflate/deflate.h"

enum {
    DEFLATE_BLOCK_BYTES = 96 << 10, /* a chunk of Minecraft is one block */
    DEFLATE_MIN_COPY = 3,
    DEFLATE_MAX_COPY = 258,
    DEFLATE_WINDOW = 32 << 10,

    TOKEN_HEADS = 512,
    TOKEN_DISTANCE_SYMBOLS = 30,
};

/* A literal's head is its byte, and its distance is 0. A copy's head is 256 + its length less the
 * least; its distance is 1 + deflate's symbol, with that symbol's extra bits. */
static inline uint32_t token_head(uint32_t token)
{
    return token % TOKEN_HEADS;
}

static inline uint32_t token_distance(uint32_t token)
{
    return token / TOKEN_HEADS % 32;
}

static inline uint32_t token_extra(uint32_t token)
{
    return token / TOKEN_HEADS / 32;
}

/* How many extra bits a length or distance has, given as its excess over the least. Deflate splits
 * each power of two into 2^`fineness` symbols. */
static inline int token_extra_bits(uint32_t excess, int fineness)
{
    return 31 - __builtin_clz(excess | 1U << fineness) - fineness;
}

struct token_block {
    uint32_t head_uses[TOKEN_HEADS], distance_uses[TOKEN_DISTANCE_SYMBOLS];
    size_t count;
    uint32_t tokens[DEFLATE_BLOCK_BYTES];
};

struct tokenizer *tokenizer_new(const uint8_t *bytes, const struct grid_hints *hints);

/* Takes the bytes from `from` up to `to`, a block at most, which follow those taken before. The
 * result lasts until the next call. Release the tokenizer with mem_free. */
const struct token_block *tokenizer_take(struct tokenizer *tokenizer, size_t from, size_t to);

#endif
