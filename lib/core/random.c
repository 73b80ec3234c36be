#include "core/random.h"

/* Takes in the closing NUL too, so that "ab" and "c" differ from "a" and "bc". */
static uint64_t absorb(uint64_t state, const char *text)
{
    do
        state = random_scramble((state + RANDOM_STEP) ^ (unsigned char)*text);
    while (*text++);
    return state;
}

struct random random_named(const char *seed, const char *name)
{
    return (struct random){absorb(absorb(0, seed), name)};
}
