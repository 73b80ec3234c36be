#include "terrain/drainage/descent.h"

static const int tie_order[DIRECTION_COUNT] = {
    DIRECTION_E,  DIRECTION_S,  DIRECTION_W,  DIRECTION_N,
    DIRECTION_SE, DIRECTION_SW, DIRECTION_NW, DIRECTION_NE,
};

/* Inlined for each rule, so that the loop has no branch and becomes vector code. */
static inline __attribute__((always_inline)) void
point_row(const struct heightmap *filled, enum descent rule, int z, uint8_t *restrict row)
{
    const int width = filled->width;
    const float *restrict levels = filled->heights + z * width;
    const float sea_level = filled->sea_level;
    float run[DIRECTION_COUNT]; /* the inverse of the distance to each neighbour */

    for (int way = 0; way < DIRECTION_COUNT; way++) {
        float across = (float)direction_x(way) * filled->cell_x;
        float down = (float)direction_z(way) * filled->cell_z;
        run[way] = 1 / sqrtf(across * across + down * down);
    }
    for (ptrdiff_t x = 1; x < width - 1; x++) {
        float here = levels[x], sum = 0;
        float best = rule == DESCENT_LOWEST ? here : 0;
        int direction = DIRECTION_NONE;

#pragma GCC unroll 8
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            int way = tie_order[i];
            float there = levels[x + direction_step(way, width)];
            float rank = there;

            /* The least float keeps a drop from vanishing when it is tiny and the cells wide. */
            if (rule == DESCENT_STEEPEST)
                rank = there < here ? min_float((there - here) * run[way], -FLT_MIN) : 0;
            direction = rank < best ? way : direction;
            best = min_float(rank, best);
            sum += there;
        }
        bool is_inland = (here > sea_level) & !isnan(sum);
        row[x] = (uint8_t)(is_inland ? direction : DIRECTION_OUTLET);
    }
}

void SIMD_NAME(descent_point_row)(const struct heightmap *filled, enum descent rule, int z,
                                  uint8_t *row)
{
    if (rule == DESCENT_LOWEST)
        point_row(filled, DESCENT_LOWEST, z, row);
    else
        point_row(filled, DESCENT_STEEPEST, z, row);
}
