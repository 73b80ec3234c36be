#include "formats/raster/png_filter.h"

/* Narrow types keep the compiler's lanes narrow. */
static int16_t magnitude(int16_t value)
{
    return (int16_t)(value < 0 ? -value : value);
}

static uint8_t likeliest(uint8_t left, uint8_t up, uint8_t corner)
{
    int16_t across = (int16_t)(up - corner), down = (int16_t)(left - corner);
    int16_t off_left = magnitude(across), off_up = magnitude(down);
    int16_t off_corner = magnitude((int16_t)(across + down));
    uint8_t other = off_up <= off_corner ? up : corner;
    int16_t off_other = (int16_t)(off_up <= off_corner ? off_up : off_corner);

    return off_left <= off_other ? left : other;
}

void SIMD_NAME(png_filter)(uint8_t *restrict to, const uint8_t *row, const uint8_t *above,
                           size_t count, size_t pixel_bytes)
{
    for (size_t i = 0; i < pixel_bytes; i++)
        to[i] = (uint8_t)(row[i] - above[i]);
    for (size_t i = pixel_bytes; i < count; i++)
        to[i] =
            (uint8_t)(row[i] - likeliest(row[i - pixel_bytes], above[i], above[i - pixel_bytes]));
}
