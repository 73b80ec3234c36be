#include "orebound/sites/road_reach.h"

struct stretch {
    struct road_station start, finish;
    struct point along;
    float per_length_squared, cell_x;
    float reach, verge, slope, gap;
};

/* A run of cells, and the point of the stretch that is nearest to each. */
struct feet {
    float distance_squared[REACH_RUN], y[REACH_RUN];
};

static inline void find_feet(const struct stretch *stretch, int west, float south,
                             struct feet *feet)
{
    const struct point along = stretch->along;

#pragma GCC unroll 1
    for (int i = 0; i < REACH_RUN; i++) {
        struct point cell = {((float)(west + i) + 0.5F) * stretch->cell_x - stretch->start.at.x,
                             south};
        float share =
            clamp_float((cell.x * along.x + cell.z * along.z) * stretch->per_length_squared, 0, 1);
        feet->distance_squared[i] =
            point_distance_squared(cell, (struct point){share * along.x, share * along.z});
        feet->y[i] = mix_float(stretch->start.y, stretch->finish.y, share);
    }
}

static inline void measure(const struct stretch *stretch, const struct feet *feet, int count,
                           float *restrict closeness, float *restrict y)
{
#pragma GCC unroll 1
    for (int i = 0; i < REACH_RUN; i++) {
        float close = stretch->reach * stretch->reach - feet->distance_squared[i];
        float bed = feet->y[i], was_bed = y[i], was_close = closeness[i];
        close = i < count ? close : 0;
        y[i] = close > was_close ? bed : was_bed;
        closeness[i] = max_float(close, was_close);
    }
}

/* A bank steepens towards the end of its reach, and so always meets the ground. Nothing is banked
 * up under a deck. */
static inline void bound(const struct stretch *stretch, const struct feet *feet, int count,
                         float *restrict lowest, float *restrict highest)
{
#pragma GCC unroll 1
    for (int i = 0; i < REACH_RUN; i++) {
        float out = max_float(sqrtf(feet->distance_squared[i]) - stretch->verge, 0);
        float far = out * out * (1 / (WIDEST_CUTTING_M * WIDEST_CUTTING_M));
        float leeway = stretch->slope * out / max_float(1 - far * far, 1e-6F);
        leeway = i < count ? leeway : INFINITY;
        lowest[i] = max_float(feet->y[i] - stretch->gap - leeway, lowest[i]);
        highest[i] = min_float(feet->y[i] + leeway, highest[i]);
    }
}

void SIMD_NAME(road_reach)(const struct grading *grading, const struct road_station *from,
                           struct area area, const struct road_nearness *nearest)
{
    const struct stretch stretch = {
        .start = from[0],
        .finish = from[1],
        .along = {from[1].at.x - from->at.x, from[1].at.z - from->at.z},
        .per_length_squared = 1 / point_distance_squared(from->at, from[1].at),
        .cell_x = grading->scene->map.cell_x,
        .reach = grading->bank_reach,
        .verge = grading->verge_reach,
        .slope = 1 / grading->rules->bank_run,
        .gap = road_is_deck(from) ? INFINITY : 0,
    };
    const struct road_nearness band = *nearest;

    for (int z = area.z; z < area.z + area.depth; z++) {
        float south = scene_cell_centre(grading->scene, 0, z).z - stretch.start.at.z;
        int row = (z - band.first_row) * grading->scene->map.width;
        for (int x = area.x; x < area.x + area.width; x += REACH_RUN) {
            int count = area.x + area.width - x, i = row + x;
            struct feet feet;
            find_feet(&stretch, x, south, &feet);
            measure(&stretch, &feet, count, band.closeness + i, band.y + i);
            if (band.lowest)
                bound(&stretch, &feet, count, band.lowest + i, band.highest + i);
        }
    }
}
