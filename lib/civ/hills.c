#include "civ/hills.h"

#include <string.h>

#include "civ/sieve.h"
#include "core/maths.h"
#include "core/memory.h"

enum { GROUP_HILLS = 256 };

struct civ_hill_group {
    int first; /* the square of its first hill, even once that is gone */
    int count;
    int squares[GROUP_HILLS];
};

struct civ_hills civ_hills_list(struct civ_map map)
{
    struct civ_hills hills = {.span = 1};
    int area = map.width * map.depth;
    unsigned listed = 0;

    for (int first = 0; first < area; first += MASK_SQUARES) {
        hills.groups = mem_grow(hills.groups, listed / GROUP_HILLS + 2, sizeof *hills.groups);
        for (uint64_t found = civ_mask(map.terrain, first, area, CIV_HILLS); found;
             found &= found - 1, listed++)
            hills.groups[listed / GROUP_HILLS].squares[listed % GROUP_HILLS] =
                first + __builtin_ctzll(found);
    }
    hills.count = (int)listed;
    hills.group_count = ceil_div(hills.count, GROUP_HILLS);
    for (int i = 0; i < hills.group_count; i++) {
        hills.groups[i].count = min_int(GROUP_HILLS, hills.count - i * GROUP_HILLS);
        hills.groups[i].first = hills.groups[i].squares[0];
    }

    /* The tree takes every group to be full, which no n below `count` can notice. */
    while (hills.span < hills.group_count)
        hills.span *= 2;
    hills.tally = mem_alloc_unset((size_t)hills.span, sizeof *hills.tally);
    for (int node = 0; node < hills.span; node++)
        hills.tally[node] = (node & -node) * GROUP_HILLS;
    return hills;
}

void civ_hills_free(struct civ_hills *hills)
{
    mem_free(hills->groups);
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
    return hills->groups[passed].squares[n];
}

void civ_hills_remove(struct civ_hills *hills, int square)
{
    int passed = 0, place = 0;

    for (int stride = hills->span / 2; stride > 0; stride /= 2) {
        int node = passed + stride;
        if (node < hills->group_count && hills->groups[node].first <= square)
            passed = node;
        else
            hills->tally[node]--;
    }
    struct civ_hill_group *group = &hills->groups[passed];
    while (group->squares[place] != square)
        place++;
    group->count--;
    memmove(&group->squares[place], &group->squares[place + 1],
            (size_t)(group->count - place) * sizeof *group->squares);
    hills->count--;
}
