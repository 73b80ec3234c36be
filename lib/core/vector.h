/* Vectors of the width being compiled, for *.simd.c files. C's operators work on them lane by
 * lane; a comparison gives a mask, with all bits set in the lanes where it holds. */
#ifndef CORE_VECTOR_H
#define CORE_VECTOR_H

#include <stdint.h>
#include <string.h>

#include "core/simd.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    LANES_8 = SIMD_BITS / 8,
    LANES_16 = SIMD_BITS / 16,
    LANES_32 = SIMD_BITS / 32,
    LANES_64 = SIMD_BITS / 64,
};

/* Defines vSUFFIX, with its _load and _store (at any alignment), _all and _select. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */
#define VECTOR_TYPE(vector, scalar, mask_type)                                  \
    typedef scalar vector __attribute__((vector_size(SIMD_BITS / 8)));          \
    static inline vector vector##_load(const scalar *from)                      \
    {                                                                           \
        vector lanes;                                                           \
        memcpy(&lanes, from, sizeof lanes);                                     \
        return lanes;                                                           \
    }                                                                           \
    static inline void vector##_store(scalar *to, vector lanes)                 \
    {                                                                           \
        memcpy(to, &lanes, sizeof lanes);                                       \
    }                                                                           \
    static inline vector vector##_all(scalar value)                             \
    {                                                                           \
        return value - (vector){0};                                             \
    }                                                                           \
    static inline vector vector##_select(mask_type mask, vector yes, vector no) \
    {                                                                           \
        return (vector)((mask & (mask_type)yes) | (~mask & (mask_type)no));     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

VECTOR_TYPE(vi8, int8_t, vi8)
VECTOR_TYPE(vu8, uint8_t, vi8)
VECTOR_TYPE(vi16, int16_t, vi16)
VECTOR_TYPE(vu16, uint16_t, vi16)
VECTOR_TYPE(vi32, int32_t, vi32)
VECTOR_TYPE(vu32, uint32_t, vi32)
VECTOR_TYPE(vf32, float, vi32)
VECTOR_TYPE(vi64, int64_t, vi64)
VECTOR_TYPE(vu64, uint64_t, vi64)
VECTOR_TYPE(vf64, double, vi64)

/* The x86 instruction of this width: VECTOR_X86(min_ps) is _mm256_min_ps at 256 bits. */
#if defined(__x86_64__) && SIMD_BITS == 512
#define VECTOR_X86(operation) _mm512_##operation
typedef __m512i vector_x86_bits;
#elif defined(__x86_64__) && SIMD_BITS == 256
#define VECTOR_X86(operation) _mm256_##operation
typedef __m256i vector_x86_bits;
#elif defined(__x86_64__)
#define VECTOR_X86(operation) _mm_##operation
typedef __m128i vector_x86_bits;
#endif

/* Exactly a < b ? a : b in each lane, for NaN and -0 too. */
static inline vf32 vf32_min(vf32 a, vf32 b)
{
#ifdef VECTOR_X86
    return VECTOR_X86(min_ps)(a, b);
#else
    return vf32_select(a < b, a, b);
#endif
}

/* Exactly a > b ? a : b in each lane. */
static inline vf32 vf32_max(vf32 a, vf32 b)
{
#ifdef VECTOR_X86
    return VECTOR_X86(max_ps)(a, b);
#else
    return vf32_select(a > b, a, b);
#endif
}

/* The same for doubles. */
static inline vf64 vf64_min(vf64 a, vf64 b)
{
#ifdef VECTOR_X86
    return VECTOR_X86(min_pd)(a, b);
#else
    return vf64_select(a < b, a, b);
#endif
}

static inline vf64 vf64_max(vf64 a, vf64 b)
{
#ifdef VECTOR_X86
    return VECTOR_X86(max_pd)(a, b);
#else
    return vf64_select(a > b, a, b);
#endif
}

static inline vf32 vf32_sqrt(vf32 lanes)
{
#ifdef VECTOR_X86
    return VECTOR_X86(sqrt_ps)(lanes);
#else
    for (int lane = 0; lane < LANES_32; lane++)
        lanes[lane] = __builtin_sqrtf(lanes[lane]);
    return lanes;
#endif
}

/* A byte to each lane, and back for lanes from 0 to 255. */
static inline vi32 vi32_load_bytes(const uint8_t *from)
{
#if defined(VECTOR_X86) && SIMD_BITS > 128
    __m128i bytes = {0};
    memcpy(&bytes, from, LANES_32);
    return (vi32)VECTOR_X86(cvtepu8_epi32)(bytes);
#else
    return (vi32){from[0], from[1], from[2], from[3]};
#endif
}

static inline void vi32_store_bytes(uint8_t *to, vi32 lanes)
{
#if defined(VECTOR_X86) && SIMD_BITS == 512
    _mm_storeu_si128((__m128i *)to, _mm512_cvtepi32_epi8((__m512i)lanes));
#elif defined(VECTOR_X86) && SIMD_BITS == 256
    __m128i words = _mm_packs_epi32(_mm256_castsi256_si128((__m256i)lanes),
                                    _mm256_extracti128_si256((__m256i)lanes, 1));
    _mm_storel_epi64((__m128i *)to, _mm_packus_epi16(words, words));
#else
    for (int lane = 0; lane < LANES_32; lane++)
        to[lane] = (uint8_t)lanes[lane];
#endif
}

/* One bit for each byte of a mask, lowest first. Cast a mask of wider lanes to vi8. */
static inline uint64_t vector_mask_bits(vi8 mask)
{
#if defined(VECTOR_X86) && SIMD_BITS == 512
    return _mm512_movepi8_mask((vector_x86_bits)mask);
#elif defined(VECTOR_X86)
    return (uint32_t)VECTOR_X86(movemask_epi8)((vector_x86_bits)mask);
#else
    uint64_t bits = 0;
    for (int lane = 0; lane < LANES_8; lane++)
        bits |= (uint64_t)(mask[lane] < 0) << lane;
    return bits;
#endif
}

#endif
