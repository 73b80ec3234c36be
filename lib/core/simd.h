/* The one way to write a vector kernel: once, for any width, with the width picked at run time.
 *
 * The kernel goes in NAME.simd.c, which the Makefile compiles once for each width. It is written
 * with the types of core/vector.h, or as plain loops for the compiler to vectorise:
 *
 *     blur.h        typedef void blur_kernel(float *row, int count);
 *                   SIMD_DECLARE(blur_kernel, blur_row);
 *     blur.simd.c   void SIMD_NAME(blur_row)(float *row, int count) { ... }
 *     blur.c        void blur_row_plain(float *row, int count) { ... }
 *                   ... SIMD_PICK(blur_row)(row, count);
 *
 * WORLDPIPE_SIMD=off picks the plain twin; 128, 256 or 512 caps the width. A kernel that is only
 * plain loops is its own twin: SIMD_PICK_LOOPS runs its baseline build when vectors are off.
 */
#ifndef CORE_SIMD_H
#define CORE_SIMD_H

/* The vector width in use: 128, 256 or 512, or 0 for none. */
int simd_bits(void);

/* Caps the width as WORLDPIPE_SIMD does, so that one test can compare every path. */
void simd_limit(int bits);

/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are declarators */
#define SIMD_DECLARE(type, name) type name##_plain, name##_128, name##_256, name##_512

#ifdef __x86_64__
#define SIMD_PICK_LOOPS(name) \
    (simd_bits() == 512 ? name##_512 : simd_bits() == 256 ? name##_256 : name##_128)
#else
#define SIMD_PICK_LOOPS(name) name##_128
#endif
#define SIMD_PICK(name) (simd_bits() ? SIMD_PICK_LOOPS(name) : name##_plain)

#ifndef SIMD_BITS
#define SIMD_BITS 128
#endif
#define SIMD_JOIN(name, bits) name##_##bits
#define SIMD_EXPAND(name, bits) SIMD_JOIN(name, bits)
#define SIMD_NAME(name) SIMD_EXPAND(name, SIMD_BITS)

#endif
