/* Ground crosses the side between two cells as far as the true slope there, whichever way it faces,
 * is over the slope of rest. So heaps come out round. */
#include "terrain/weather/slide.h"

#include <string.h>

enum {
    SPAN = PATCH_WIDTH + 2,

    /* The window is worked on as one long row, of whole vectors. */
    SIDES = (SPAN * (PATCH_DEPTH + 1) + 15) / 16 * 16,
    ROOM = SIDES + 3 * SPAN,
};

#define STABLE_RATE 0.24F /* past a quarter, a step would overshoot */

/* The patch and its ring, after one spare row; NaN wherever there is no ground. */
static inline void read_window(const struct heightmap *map, const float *values,
                               struct place corner, float window[ROOM])
{
    struct area area =
        area_overlap((struct area){corner.x - 1, corner.z - 1, SPAN, PATCH_DEPTH + 2},
                     (struct area){0, 0, map->width, map->depth});
    const float *from = values + (size_t)area.z * map->width + area.x;
    float *to = window + (ptrdiff_t)(area.z - corner.z + 2) * SPAN + area.x - corner.x + 1;

    for (int i = 0; i < ROOM; i++)
        window[i] = NAN;
    for (int z = 0; z < area.depth; z++, from += map->width, to += SPAN) {
        if (area.width == SPAN) /* a constant length is copied inline */
            memcpy(to, from, SPAN * sizeof *to);
        else
            memcpy(to, from, area.width * sizeof *to);
    }
}

/* From each cell to the one `ahead`. `aside` is the step along the side between them. */
static inline void find_flows(const float *restrict heights, int ahead, int aside, float run,
                              float breadth, const struct pile *pile, float *restrict flows)
{
    float shortest = min_float(run, breadth),
          rate = STABLE_RATE * shortest * shortest / (run * run);
    float max_drop = pile->slope * run, skew = run / (4 * breadth);

    for (int i = 0; i < SIDES; i++) {
        float drop = heights[i] - heights[i + ahead];
        float tilt = skew * ((heights[i + aside] + heights[i + aside + ahead]) -
                             (heights[i - aside] + heights[i - aside + ahead]));
        float steepest = sqrtf(drop * drop + max_float(tilt * tilt, 0));
        flows[i] = steepest > max_drop ? rate * drop * (1 - max_drop / steepest) : 0;
    }
}

/* No side takes more than its quarter of what is loose. */
static inline void limit_flows(const float *restrict heights, const float *restrict bedrock,
                               int ahead, float *restrict flows)
{
    for (int i = 0; i < SIDES; i++) {
        float here = max_float(heights[i] - bedrock[i], 0);
        float there = max_float(heights[i + ahead] - bedrock[i + ahead], 0);
        flows[i] = clamp_float(flows[i], -there / 4, here / 4);
    }
}

bool SIMD_NAME(slide_patch)(const struct pile *pile, struct place corner,
                            struct patch_heights *next)
{
    const struct heightmap *map = &pile->map;
    float window[ROOM], bedrock[ROOM], east[SIDES], south[SIDES];
    const float *heights = window + SPAN + 1;
    int moved = 0;

    read_window(map, map->heights, corner, window);
    find_flows(heights, 1, SPAN, map->cell_x, map->cell_z, pile, east);
    find_flows(heights, SPAN, 1, map->cell_z, map->cell_x, pile, south);
    if (pile->bedrock) {
        read_window(map, pile->bedrock, corner, bedrock);
        limit_flows(heights, bedrock + SPAN + 1, 1, east);
        limit_flows(heights, bedrock + SPAN + 1, SPAN, south);
    }
    for (int z = 0; z < PATCH_DEPTH; z++) {
        for (int x = 0, i = (z + 1) * SPAN; x < PATCH_WIDTH; x++, i++) {
            float height = heights[i] + ((east[i - 1] - east[i]) + (south[i - SPAN] - south[i]));
            moved |= (height < heights[i]) | (height > heights[i]);
            next->rows[z][x] = height;
        }
    }
    return moved;
}
