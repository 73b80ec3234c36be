#include "beta/slime.h"

#include "beta/exact/java.h"

enum { SLIME_ODDS = 10 };

/* As Java widens an int that has overflowed. */
static uint64_t widen(uint32_t wrapped)
{
    return (uint64_t)(int32_t)wrapped;
}

/* The square of z is widened before it is scaled, and that of x after. */
bool is_slime_chunk(int64_t seed, int x, int z)
{
    uint32_t east = (uint32_t)x, south = (uint32_t)z;
    uint64_t key = (uint64_t)seed + widen(east * east * 4987142) + widen(east * 5947611) +
                   widen(south * south) * 4392871 + widen(south * 389711);
    struct java_random random = java_open(key ^ 987234911);

    return java_one_in(&random, SLIME_ODDS);
}
