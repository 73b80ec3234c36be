/* The triangular grid has a point at the north-west corner and rows that run east. Each odd row is
 * shifted west by half a spacing. */
#include "orebound/paint/painting.h"

#define ROW_HEIGHT 0.8660254F /* in spacings */

static inline uint32_t hash_point(uint32_t salt, int32_t column, int32_t row)
{
    uint32_t hash = salt + (uint32_t)column * 0x9E3779B1U + (uint32_t)row * 0x85EBCA77U;

    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return (hash ^ hash >> 13) * 0x297A2D39U;
}

void SIMD_NAME(painting_pick_variants)(const struct painting *job, int z)
{
    const struct heightmap *map = &job->scene->map;
    const int width = map->width;
    const uint32_t salt = job->variant_salt, count = job->variant_count;
    const float per_cell = map->cell_x / job->variant_spacing;
    const float south = ((float)z + 0.5F) * map->cell_z / job->variant_spacing;

    /* The nearest point is in one of the two rows that the cells lie between. */
    const int32_t above = (int32_t)(south / ROW_HEIGHT);
    const int32_t even_row = above + above % 2, odd_row = above + 1 - above % 2;
    const float to_even = south - (float)even_row * ROW_HEIGHT,
                to_odd = south - (float)odd_row * ROW_HEIGHT;
    uint8_t *restrict variants = job->layers[PAINT_VARIANT] + z * width;

    for (int x = 0; x < width; x++) {
        float east = ((float)x + 0.5F) * per_cell;
        int32_t even = (int32_t)(east + 0.5F), odd = (int32_t)east + 1;
        float off_even = east - (float)even, off_odd = east + 0.5F - (float)odd;
        bool is_even =
            off_even * off_even + to_even * to_even <= off_odd * off_odd + to_odd * to_odd;
        uint32_t hash = hash_point(salt, is_even ? even : odd, is_even ? even_row : odd_row);

        variants[x] = (uint8_t)((hash >> 16) * count >> 16);
    }
}
