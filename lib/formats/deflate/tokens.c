#include "formats/deflate/tokens.h"

#include <string.h>

#include "core/memory.h"
#include "formats/deflate/scan.h"

enum {
    MARK_WORDS = DEFLATE_BLOCK_BYTES / 64 + 2, /* with room for the zeros that end every run */
    SURE_BITS = 56,                            /* of those that marks_from() gives */
    LITERALS_AT_ONCE = 16,
    LITERALS_WORTH_A_SEARCH = 4,
    HASH_BITS = 12,
};

struct tokenizer {
    const uint8_t *bytes;
    struct grid_hints hints;
    uint32_t stride_tokens[GRID_STRIDES];
    uint64_t repeats[GRID_STRIDES][MARK_WORDS]; /* the bytes that are as they were a stride back */
    uint64_t starts[MARK_WORDS];                /* those that begin enough such for a copy */
    uint16_t last_seen[1 << HASH_BITS];         /* by the hash of a word: its place, wrapped */
    struct token_block block;
};

struct copy {
    size_t length;
    uint32_t token; /* but for the length */
};

static uint64_t load_word(const uint8_t *bytes)
{
    uint64_t word;

    memcpy(&word, bytes, sizeof word);
    return word;
}

static uint64_t marks_from(const uint64_t *marks, size_t at)
{
    return load_word((const uint8_t *)marks + at / 8) >> at % 8;
}

static uint32_t token_for_distance(size_t distance)
{
    uint32_t excess = (uint32_t)distance - 1;
    int bits = token_extra_bits(excess, 1);
    uint32_t symbol = 2 * bits + (excess >> bits), extra = excess & ((1U << bits) - 1);

    return (extra * 32 + symbol + 1) * TOKEN_HEADS;
}

struct tokenizer *tokenizer_new(const uint8_t *bytes, const struct grid_hints *hints)
{
    struct tokenizer *tokenizer = mem_alloc_unset(1, sizeof *tokenizer);

    tokenizer->bytes = bytes;
    tokenizer->hints = *hints;
    for (int i = 0; i < GRID_STRIDES; i++) {
        if (hints->strides[i] > DEFLATE_WINDOW)
            tokenizer->hints.strides[i] = 0;
        tokenizer->stride_tokens[i] = token_for_distance(hints->strides[i]);
    }
    memset(tokenizer->last_seen, 0, sizeof tokenizer->last_seen);
    return tokenizer;
}

/* Only whole words are compared, so the first and last few bytes go unmarked. */
static void mark_repeats(struct tokenizer *tokenizer, size_t from, size_t to)
{
    size_t words = (to - from) / 64;

    memset(tokenizer->starts, 0, (words + 2) * sizeof(uint64_t));
    for (int i = 0; i < GRID_STRIDES; i++) {
        size_t stride = tokenizer->hints.strides[i];
        size_t first = stride > from ? (stride - from + 63) / 64 : 0;
        uint64_t *marks = tokenizer->repeats[i];
        memset(marks, 0, (words + 2) * sizeof *marks);
        if (stride == 0 || first >= words)
            continue;
        const uint8_t *bytes = tokenizer->bytes + from + 64 * first;
        SIMD_PICK(scan_compare)(bytes, bytes - stride, words - first, marks + first);
        SIMD_PICK(scan_starts)(marks, words, tokenizer->hints.min_copy, tokenizer->starts);
    }
}

static size_t run_of_marks(const uint64_t *marks, size_t at)
{
    return __builtin_ctzll(~marks_from(marks, at) | 1ULL << SURE_BITS);
}

static size_t at_most_a_copy(size_t length)
{
    return length < DEFLATE_MAX_COPY ? length : DEFLATE_MAX_COPY;
}

static size_t long_run_of_marks(const uint64_t *marks, size_t at)
{
    size_t length = 0;

    while (length < DEFLATE_MAX_COPY && run_of_marks(marks, at + length) == SURE_BITS)
        length += SURE_BITS;
    return at_most_a_copy(length + run_of_marks(marks, at + length));
}

/* The longer run ranks higher, and then the earlier choice. */
static size_t best_rank(size_t best, size_t length, int choice)
{
    size_t rank = length * GRID_STRIDES + (GRID_STRIDES - 1 - choice);

    return rank > best ? rank : best;
}

static int choice_of(size_t rank)
{
    return GRID_STRIDES - 1 - (int)(rank % GRID_STRIDES);
}

/* Of the strides that start as long, the best is judged by one more word. The nearest comes last
 * here: zlib inflates a long copy from it three times as slowly. */
static struct copy long_copy_of_neighbour(const struct tokenizer *tokenizer, size_t at)
{
    size_t best = 0;

    for (int choice = 0; choice < GRID_STRIDES; choice++) {
        const uint64_t *marks = tokenizer->repeats[(choice + 1) % GRID_STRIDES];
        size_t is_long = run_of_marks(marks, at) == SURE_BITS;
        best = best_rank(best, is_long * (1 + run_of_marks(marks, at + SURE_BITS)), choice);
    }

    int stride = (choice_of(best) + 1) % GRID_STRIDES;
    return (struct copy){long_run_of_marks(tokenizer->repeats[stride], at),
                         tokenizer->stride_tokens[stride]};
}

/* A nearer stride takes fewer bits. */
static struct copy copy_of_neighbour(const struct tokenizer *tokenizer, size_t at)
{
    size_t best = 0;

    for (int i = 0; i < GRID_STRIDES; i++)
        best = best_rank(best, run_of_marks(tokenizer->repeats[i], at), i);
    if (best / GRID_STRIDES == SURE_BITS)
        return long_copy_of_neighbour(tokenizer, at);
    return (struct copy){best / GRID_STRIDES, tokenizer->stride_tokens[choice_of(best)]};
}

/* Patterns, such as a map's tiles, repeat from anywhere. Only places where a copy ended or a few
 * literals did are remembered, since in a repeat those fall at the same places again. */
static struct copy copy_of_pattern(struct tokenizer *tokenizer, size_t at, size_t to)
{
    const uint8_t *here = tokenizer->bytes + at;
    uint64_t key = load_word(here);
    uint16_t *seen = &tokenizer->last_seen[key * 0x9E3779B97F4A7C15 >> (64 - HASH_BITS)];
    size_t distance = (uint16_t)(at - *seen), length = sizeof key, most = at_most_a_copy(to - at);

    *seen = (uint16_t)at;
    if (load_word(here - distance) != key || distance == 0 || distance > DEFLATE_WINDOW)
        return (struct copy){0};
    const uint8_t *there = here - distance;
    while (length < most && here[length] == there[length])
        length++;
    return (struct copy){length, token_for_distance(distance)};
}

static void widen(uint32_t *restrict tokens, const uint8_t *restrict bytes)
{
    for (int i = 0; i < LITERALS_AT_ONCE; i++)
        tokens[i] = bytes[i];
}

const struct token_block *tokenizer_take(struct tokenizer *tokenizer, size_t from, size_t to)
{
    struct token_block *block = &tokenizer->block;
    const uint8_t *bytes = tokenizer->bytes + from;
    uint32_t *next = block->tokens;
    size_t at = 0, count = to - from;

    memset(block->head_uses, 0, sizeof block->head_uses);
    memset(block->distance_uses, 0, sizeof block->distance_uses);
    mark_repeats(tokenizer, from, to);

    /* More literals are written than may be wanted, which spares a branch that is hard to guess. */
    while (at + LITERALS_AT_ONCE <= count) {
        int literals = __builtin_ctzll(marks_from(tokenizer->starts, at) | 1 << LITERALS_AT_ONCE);
        struct copy copy = {0};
        if (literals >= LITERALS_WORTH_A_SEARCH)
            copy = copy_of_pattern(tokenizer, from + at, to);
        if (copy.length == 0) {
            widen(next, bytes + at);
            next += literals;
            at += literals;
            if (literals == LITERALS_AT_ONCE)
                continue;
            copy = copy_of_neighbour(tokenizer, at);
        }
        *next++ = copy.token + 256 + (uint32_t)copy.length - DEFLATE_MIN_COPY;
        block->distance_uses[token_distance(copy.token) - 1]++;
        at += copy.length;
    }
    while (at < count)
        *next++ = bytes[at++];
    block->count = next - block->tokens;
    for (const uint32_t *token = block->tokens; token < next; token++)
        block->head_uses[token_head(*token)]++;
    return block;
}
