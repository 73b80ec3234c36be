#include "formats/deflate/deflate.h"

#include <string.h>

#include "core/memory.h"
#include "formats/deflate/huffman.h"
#include "formats/deflate/scan.h"
#include "formats/deflate/tokens.h"

enum {
    BLOCK_STORED = 0,
    BLOCK_OWN_CODES = 2,

    END_OF_BLOCK = 256,
    FIRST_LENGTH = 257,
    MAIN_SYMBOLS = 286,

    /* The lengths of a block's codes are themselves coded, with two symbols for runs of zeros. */
    FEW_ZEROS = 17,
    MANY_ZEROS = 18,
    HEADER_SYMBOLS = 19,
    HEADER_MAX_BITS = 7,

    /* No byte takes more than two, and no header more than this. */
    MAX_HEADER_BYTES = 512,
};

struct bit_writer {
    uint8_t *next; /* with room for a word */
    uint64_t held;
    uint32_t held_count; /* under 8 */
};

/* Takes up to 56 bits. */
static inline void put(struct bit_writer *writer, uint64_t value, uint32_t count)
{
    writer->held |= value << writer->held_count;
    writer->held_count += count;
    memcpy(writer->next, &writer->held, sizeof writer->held);
    writer->next += writer->held_count / 8;
    writer->held >>= writer->held_count & ~7U;
    writer->held_count %= 8;
}

static void pad_to_byte(struct bit_writer *writer)
{
    put(writer, 0, -writer->held_count % 8);
}

struct symbol {
    int number;
    struct bits extra;
};

static struct symbol symbol_of_head(uint32_t head)
{
    if (head < 256)
        return (struct symbol){.number = (int)head};
    if (head == 256 + DEFLATE_MAX_COPY - DEFLATE_MIN_COPY)
        return (struct symbol){.number = MAIN_SYMBOLS - 1};

    uint32_t excess = head - 256;
    int bits = token_extra_bits(excess, 2);
    return (struct symbol){FIRST_LENGTH + 4 * bits + (int)(excess >> bits),
                           {excess & ((1U << bits) - 1), bits}};
}

static struct bits spell(struct symbol symbol, const struct bits *codes)
{
    struct bits code = codes[symbol.number];

    return (struct bits){code.value | symbol.extra.value << code.count,
                         code.count + symbol.extra.count};
}

static int list_lengths(const struct bits *codes, int count, struct symbol *list)
{
    int listed = 0;

    for (int at = 0; at < count;) {
        int zeros = 0;
        while (zeros < 138 && at + zeros < count && codes[at + zeros].count == 0)
            zeros++;
        list[listed++] = zeros >= 11  ? (struct symbol){MANY_ZEROS, {zeros - 11, 7}}
                         : zeros >= 3 ? (struct symbol){FEW_ZEROS, {zeros - 3, 3}}
                                      : (struct symbol){.number = (int)codes[at].count};
        at += zeros >= 3 ? zeros : 1;
    }
    return listed;
}

/* `codes` are the main ones and then those of distances. */
static void put_header(struct bit_writer *writer, const struct bits *codes, bool is_final)
{
    static const uint8_t order[HEADER_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    struct symbol list[MAIN_SYMBOLS + TOKEN_DISTANCE_SYMBOLS];
    int listed = list_lengths(codes, (int)COUNT_OF(list), list);
    uint32_t uses[HEADER_SYMBOLS] = {0};
    struct bits header_codes[HEADER_SYMBOLS];

    for (int i = 0; i < listed; i++)
        uses[list[i].number]++;
    huffman_codes(uses, HEADER_SYMBOLS, HEADER_MAX_BITS, header_codes);
    put(writer, is_final, 1);
    put(writer, BLOCK_OWN_CODES, 2);
    put(writer, MAIN_SYMBOLS - FIRST_LENGTH, 5);
    put(writer, TOKEN_DISTANCE_SYMBOLS - 1, 5);
    put(writer, HEADER_SYMBOLS - 4, 4);
    for (int i = 0; i < HEADER_SYMBOLS; i++)
        put(writer, header_codes[order[i]].count, 3);
    for (int i = 0; i < listed; i++) {
        struct bits bits = spell(list[i], header_codes);
        put(writer, bits.value, bits.count);
    }
}

static void put_tokens(struct bit_writer *writer, const struct token_block *block,
                       const struct bits *codes)
{
    struct bits heads[TOKEN_HEADS], distances[1 + TOKEN_DISTANCE_SYMBOLS] = {{0}};
    uint32_t distance_bits[1 + TOKEN_DISTANCE_SYMBOLS] = {0}; /* with the extra ones */
    struct bit_writer local = *writer;                        /* which can stay in registers */

    for (uint32_t head = 0; head < TOKEN_HEADS; head++)
        heads[head] = spell(symbol_of_head(head), codes);
    for (int symbol = 0; symbol < TOKEN_DISTANCE_SYMBOLS; symbol++) {
        distances[1 + symbol] = codes[MAIN_SYMBOLS + symbol];
        distance_bits[1 + symbol] = distances[1 + symbol].count + (symbol < 2 ? 0 : symbol / 2 - 1);
    }
    for (const uint32_t *token = block->tokens, *end = token + block->count; token < end; token++) {
        struct bits head = heads[token_head(*token)], distance = distances[token_distance(*token)];
        uint64_t tail = distance.value | token_extra(*token) << distance.count;
        put(&local, head.value | tail << head.count,
            head.count + distance_bits[token_distance(*token)]);
    }
    *writer = local;
}

static void put_block(struct bit_writer *writer, const struct token_block *block, bool is_final)
{
    uint32_t uses[MAIN_SYMBOLS] = {[END_OF_BLOCK] = 1};
    struct bits codes[MAIN_SYMBOLS + TOKEN_DISTANCE_SYMBOLS];

    for (uint32_t head = 0; head < TOKEN_HEADS; head++)
        uses[symbol_of_head(head).number] += block->head_uses[head];
    huffman_codes(uses, MAIN_SYMBOLS, HUFFMAN_MAX_BITS, codes);
    huffman_codes(block->distance_uses, TOKEN_DISTANCE_SYMBOLS, HUFFMAN_MAX_BITS,
                  codes + MAIN_SYMBOLS);
    put_header(writer, codes, is_final);
    put_tokens(writer, block, codes);
    put(writer, codes[END_OF_BLOCK].value, codes[END_OF_BLOCK].count);
}

/* Only a stored block may start afresh on a byte, so a piece ends with an empty one. */
static void put_ending(struct bit_writer *writer, bool is_final)
{
    if (!is_final)
        put(writer, BLOCK_STORED, 3);
    pad_to_byte(writer);
    if (!is_final)
        put(writer, 0xFFFF0000, 32);
}

void deflate_grid(const uint8_t *bytes, size_t count, const struct grid_hints *hints, bool is_final,
                  struct text *packed)
{
    struct tokenizer *tokenizer = tokenizer_new(bytes, hints);
    uint8_t *room = mem_alloc_unset(2 * DEFLATE_BLOCK_BYTES + MAX_HEADER_BYTES, 1);
    struct bit_writer writer = {0};
    size_t from = 0;

    do {
        size_t to = count - from < DEFLATE_BLOCK_BYTES ? count : from + DEFLATE_BLOCK_BYTES;
        writer.next = room;
        put_block(&writer, tokenizer_take(tokenizer, from, to), is_final && to == count);
        if (to == count)
            put_ending(&writer, is_final);
        text_add_bytes(packed, room, writer.next - room);
        from = to;
    } while (from < count);
    mem_free(room);
    mem_free(tokenizer);
}

uint32_t deflate_checksum(const uint8_t *bytes, size_t count)
{
    return SIMD_PICK(scan_adler)(bytes, count);
}
