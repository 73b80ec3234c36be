#include "orebound/sites/buildable_row.h"

#include <string.h>

/* The lowest and highest corner in each column, and whether the column is wet within the tiles. */
static void span_columns(const struct tiling *tiling, int north, float *restrict low,
                         float *restrict high, uint8_t *restrict wet)
{
    const struct scene *scene = tiling->scene;
    const int width = scene->map.width, south = north + tiling->cells.depth;

    for (int x = 0; x < width; x++) {
        low[x] = INFINITY;
        high[x] = -INFINITY;
    }
    memset(wet, 0, width);
    for (int z = north; z <= min_int(south, scene->map.depth - 1); z++) {
        const float *heights = scene->map.heights + z * width;
        const uint8_t *water = scene->water + z * width;

        for (int x = 0; x < width; x++) {
            low[x] = min_float(low[x], isnan(heights[x]) ? -INFINITY : heights[x]);
            high[x] = max_float(heights[x], high[x]);
        }
        for (int x = 0; z < south && x < width; x++)
            wet[x] |= water[x];
    }
    low[width] = low[width - 1];
    high[width] = high[width - 1];
}

/* Inlined, so that whole tiles of the usual width become vector code. */
static inline void judge_tiles(const struct tiling *tiling, int cells, int count, const float *low,
                               const float *high, const uint8_t *wet, uint8_t *restrict blocked)
{
    const float step = tiling->step, lowest = tiling->lowest;

    for (ptrdiff_t west = 0, tile = 0; tile < count; tile++, west += cells) {
        float least = low[west + cells], most = high[west + cells];
        uint8_t any_water = 0;

        for (int i = 0; i < cells; i++) {
            least = min_float(least, low[west + i]);
            most = max_float(most, high[west + i]);
            any_water |= wet[west + i];
        }
        bool is_free = (any_water == 0) & (least >= lowest) & (most - least <= step);
        for (int i = 0; i < cells; i++)
            blocked[west + i] = !is_free;
    }
}

void SIMD_NAME(buildable_mark_row)(const struct tiling *tiling, int north, float *scratch)
{
    const int width = tiling->scene->map.width, cells = tiling->cells.width;
    const int whole = width / cells, rest = whole * cells;
    float *low = scratch, *high = low + width + 1;
    uint8_t *wet = (uint8_t *)(high + width + 1);
    uint8_t *blocked = tiling->scene->blocked + north * width;

    span_columns(tiling, north, low, high, wet);
    if (cells == 2)
        judge_tiles(tiling, 2, whole, low, high, wet, blocked);
    else
        judge_tiles(tiling, cells, whole, low, high, wet, blocked);
    if (rest < width)
        judge_tiles(tiling, width - rest, 1, low + rest, high + rest, wet + rest, blocked + rest);
}
