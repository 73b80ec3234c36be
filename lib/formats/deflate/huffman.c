#include "formats/deflate/huffman.h"

#include <string.h>

enum {
    SYMBOL_BITS = 9,
    SYMBOL_MASK = (1 << SYMBOL_BITS) - 1,
    DIGIT_BITS = 6,
    DIGITS = 1 << DIGIT_BITS,
};

/* By one digit of their uses, keeping their order otherwise. */
static void sort_by_digit(const uint32_t *from, int count, int digit, uint32_t *to)
{
    int shift = SYMBOL_BITS + digit * DIGIT_BITS, places[1 + DIGITS] = {0};

    for (int i = 0; i < count; i++)
        places[1 + (from[i] >> shift) % DIGITS]++;
    for (int value = 1; value < DIGITS; value++)
        places[value] += places[value - 1];
    for (int i = 0; i < count; i++)
        to[places[(from[i] >> shift) % DIGITS]++] = from[i];
}

/* Lists the symbols that need a code, each under its uses, rarest first. Returns how many. */
static int rank_symbols(const uint32_t *uses, int symbols, uint32_t *ranked)
{
    uint32_t spare[HUFFMAN_MAX_SYMBOLS], all_uses = 0;
    int count = 0;

    for (int symbol = 0; symbol < symbols; symbol++) {
        ranked[count] = uses[symbol] << SYMBOL_BITS | symbol;
        count += uses[symbol] > 0;
        all_uses |= uses[symbol];
    }
    for (int symbol = 0; count < 2; symbol++)
        if (uses[symbol] == 0)
            ranked[count++] = symbol;
    for (int digit = 0; all_uses >> digit * DIGIT_BITS; digit += 2) {
        sort_by_digit(ranked, count, digit, spare);
        sort_by_digit(spare, count, digit + 1, ranked);
    }
    return count;
}

/* Counts the leaves at each depth of Huffman's tree, taking any that is too deep as just deep
 * enough. Forks are made in rising order of weight, so the lightest node heads one of two queues.
 */
static void count_depths(const uint32_t *ranked, int leaves, int max_bits, int *at_depth)
{
    uint32_t weight[2 * HUFFMAN_MAX_SYMBOLS];
    int parent[2 * HUFFMAN_MAX_SYMBOLS], depth[2 * HUFFMAN_MAX_SYMBOLS];
    int root = 2 * leaves - 2, next_leaf = 0, next_fork = leaves;

    for (int leaf = 0; leaf < leaves; leaf++)
        weight[leaf] = ranked[leaf] >> SYMBOL_BITS;
    for (int fork = leaves; fork <= root; fork++) {
        uint32_t sum = 0;
        weight[fork] = UINT32_MAX;
        for (int side = 0; side < 2; side++) {
            int child = next_leaf < leaves && weight[next_leaf] <= weight[next_fork] ? next_leaf++
                                                                                     : next_fork++;
            sum += weight[child];
            parent[child] = fork;
        }
        weight[fork] = sum;
    }
    depth[root] = 0;
    for (int node = root - 1; node >= 0; node--)
        depth[node] = depth[parent[node]] + 1;
    for (int leaf = 0; leaf < leaves; leaf++)
        at_depth[depth[leaf] < max_bits ? depth[leaf] : max_bits]++;
}

/* While the deepest level has more leaves than room, one of them pairs up with a leaf above. */
static void make_room(int *at_depth, int max_bits)
{
    int excess = -(1 << max_bits);

    for (int depth = 1; depth <= max_bits; depth++)
        excess += at_depth[depth] << (max_bits - depth);
    for (; excess > 0; excess--) {
        int depth = max_bits - 1;
        while (at_depth[depth] == 0)
            depth--;
        at_depth[max_bits]--;
        at_depth[depth]--;
        at_depth[depth + 1] += 2;
    }
}

static uint32_t reversed(uint32_t value, uint32_t bits)
{
    value = (value & 0x5555) << 1 | (value >> 1 & 0x5555);
    value = (value & 0x3333) << 2 | (value >> 2 & 0x3333);
    value = (value & 0x0F0F) << 4 | (value >> 4 & 0x0F0F);
    value = (value & 0x00FF) << 8 | (value >> 8 & 0x00FF);
    return value >> (16 - bits);
}

void huffman_codes(const uint32_t *uses, int symbols, int max_bits, struct bits *codes)
{
    uint32_t ranked[HUFFMAN_MAX_SYMBOLS], next_code[HUFFMAN_MAX_BITS + 1] = {0};
    int at_depth[HUFFMAN_MAX_BITS + 1] = {0};
    int count = rank_symbols(uses, symbols, ranked);

    count_depths(ranked, count, max_bits, at_depth);
    make_room(at_depth, max_bits);
    memset(codes, 0, symbols * sizeof *codes);
    for (int depth = 1; depth <= max_bits; depth++)
        next_code[depth] = 2 * (next_code[depth - 1] + at_depth[depth - 1]);
    for (int rank = 0, depth = max_bits; rank < count; rank++) {
        while (at_depth[depth] == 0)
            depth--;
        at_depth[depth]--;
        codes[ranked[rank] & SYMBOL_MASK].count = depth;
    }
    for (struct bits *code = codes; code < codes + symbols; code++)
        code->value = reversed(next_code[code->count]++, code->count);
}
