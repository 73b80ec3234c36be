/* Spreads all the features at once, a bit for each, by a cell a step. Steps go to four neighbours
 * and to eight in turn, which makes an octagon of what would be a square. */
#include "orebound/paint/painting.h"

#include "core/memory.h"
#include "orebound/biome.h"
#include "terrain/water.h"

static void mark_features(const struct scene *scene, int z, uint8_t *restrict marks)
{
    const int width = scene->map.width;
    const uint8_t *biome = scene->biome + z * width, *water = scene->water + z * width;

    for (int x = 0; x < width; x++) {
        uint8_t cliff = biome[x] == BIOME_CLIFF ? 1 << CUE_NEAR_CLIFF : 0;
        uint8_t snow =
            ((biome[x] == BIOME_SNOW) | (biome[x] == BIOME_GLACIER)) ? 1 << CUE_NEAR_SNOW : 0;
        uint8_t lake = water[x] == WATER_LAKE ? 1 << CUE_NEAR_LAKE : 0;
        uint8_t river = water[x] == WATER_RIVER ? 1 << CUE_NEAR_RIVER : 0;
        marks[x] = cliff | snow | lake | river;
    }
}

static void spread_row(const uint8_t *from, int width, ptrdiff_t stride, uint8_t corners,
                       uint8_t *restrict to)
{
    const uint8_t *north = from - stride, *south = from + stride;

    for (ptrdiff_t x = 0; x < width; x++)
        to[x] = (uint8_t)(from[x - 1] | from[x] | from[x + 1] | north[x] | south[x] |
                          (corners & (north[x - 1] | north[x + 1] | south[x - 1] | south[x + 1])));
}

static void count_row(const uint8_t *marks, int width, uint8_t bit, uint8_t *restrict nearness)
{
    for (int x = 0; x < width; x++)
        if (marks[x] & bit)
            nearness[x]++;
}

void SIMD_NAME(painting_find_nearness)(const struct painting *job, int first, int end,
                                       uint8_t *nearness)
{
    const int width = job->scene->map.width, rows = end - first;
    const ptrdiff_t stride = width + 2;
    int reach = 0;

    for (int feature = 0; feature < PAINTING_FEATURES; feature++)
        reach = max_int(reach, job->steps[feature]);
    ptrdiff_t sheet = (rows + 2 * reach) * stride;
    uint8_t *sheets = mem_alloc(sheet, 2);
    uint8_t *now = sheets + reach * stride + 1, *next = now + sheet; /* at row `first` */

    for (int z = max_int(first - reach, 0); z < min_int(end + reach, job->scene->map.depth); z++)
        mark_features(job->scene, z, now + (z - first) * stride);
    for (int step = 0; step <= reach; step++) {
        for (int feature = 0; feature < PAINTING_FEATURES; feature++)
            for (int row = 0; row < rows && step <= job->steps[feature]; row++)
                count_row(now + row * stride, width, (uint8_t)(1 << feature),
                          nearness + (feature * rows + row) * width);
        int spare = reach - step - 1; /* rows beyond the band that can still reach it */
        for (int row = -spare; spare >= 0 && row < rows + spare; row++)
            spread_row(now + row * stride, width, stride, step % 2 ? UINT8_MAX : 0,
                       next + row * stride);
        uint8_t *spent = now;
        now = next;
        next = spent;
    }
    mem_free(sheets);
}
