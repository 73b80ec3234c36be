#include "civ/hills.h"

#include "core/memory.h"

struct civ_hills civ_hills_list(struct civ_map map)
{
    struct civ_hills hills = {.span = 1};
    int area = map.width * map.depth;

    for (int square = 0; square < area; square++)
        hills.count += map.terrain[square] == CIV_HILLS;
    hills.squares = mem_alloc_unset((size_t)hills.count, sizeof *hills.squares);
    for (int square = 0; hills.listed < hills.count; square++) {
        hills.squares[hills.listed] = square;
        hills.listed += map.terrain[square] == CIV_HILLS;
    }

    /* Entries past the last hill count as standing too, which no n below `count` can notice. */
    while (hills.span <= hills.listed)
        hills.span *= 2;
    hills.tally = mem_alloc_unset((size_t)hills.span, sizeof *hills.tally);
    for (int node = 0; node < hills.span; node++)
        hills.tally[node] = node & -node;
    return hills;
}

void civ_hills_free(struct civ_hills *hills)
{
    mem_free(hills->squares);
    mem_free(hills->tally);
}

int civ_hills_nth(const struct civ_hills *hills, int n)
{
    int passed = 0;

    for (int stride = hills->span / 2; stride > 0; stride /= 2) {
        int standing = hills->tally[passed + stride];
        int beyond = -(standing <= n); /* a mask, for a branch here would be a coin toss */
        n -= standing & beyond;
        passed += stride & beyond;
    }
    return hills->squares[passed];
}

void civ_hills_remove(struct civ_hills *hills, int square)
{
    int passed = 0;

    for (int stride = hills->span / 2; stride > 0; stride /= 2) {
        int node = passed + stride;
        if (node <= hills->listed && hills->squares[node - 1] < square)
            passed = node;
        else
            hills->tally[node]--;
    }
    hills->count--;
}
