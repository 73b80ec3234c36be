/* Numbers of 1 to 8 bytes, highest byte first, as Java writes them. */
#ifndef FORMATS_BIG_ENDIAN_H
#define FORMATS_BIG_ENDIAN_H

#include <stdint.h>

static inline uint64_t big_endian_get(const uint8_t *bytes, int size)
{
    uint64_t value = 0;

    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static inline int64_t big_endian_get_signed(const uint8_t *bytes, int size)
{
    uint64_t sign = UINT64_C(1) << (8 * size - 1);

    return (int64_t)((big_endian_get(bytes, size) ^ sign) - sign);
}

static inline void big_endian_put(uint8_t *bytes, int size, uint64_t value)
{
    for (int i = size - 1; i >= 0; i--, value >>= 8)
        bytes[i] = (uint8_t)value;
}

#endif
