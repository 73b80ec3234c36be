#include "core/simd.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/fail.h"
#include "core/maths.h"
#include "core/number.h"

static atomic_int bits_in_use = -1;

/* These are the features that the Makefile turns on for each width. */
static int bits_supported(void)
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return 128;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512vl"))
        return 256;
    return 512;
#else
    return 128;
#endif
}

static int bits_allowed(void)
{
    const char *wanted = getenv("WORLDPIPE_SIMD");
    int bits = 0;

    if (!wanted || !*wanted || strcasecmp(wanted, "on") == 0)
        return 512;
    if (strcasecmp(wanted, "off") == 0)
        return 0;
    if (!parse_int(wanted, 128, 512, &bits) || (bits & (bits - 1)) != 0)
        fail_usage("WORLDPIPE_SIMD must be on, off, 128, 256 or 512, not \"%s\"", wanted);
    return bits;
}

void simd_limit(int bits)
{
    bits_in_use = min_int(bits, bits_supported());
}

int simd_bits(void)
{
    if (bits_in_use < 0)
        simd_limit(bits_allowed());
    return bits_in_use;
}
