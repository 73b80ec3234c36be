#include "terrain/drops.h"

#include <stdint.h>
#include <string.h>

#define MIN_FALL 0.002F /* per cell: even on the level a drop can carry a little */
#define SPEED_KEPT 0.9F /* of its square, in a step */
#define MAX_SPEED 2.5F

enum {
    SHEDDING_STEPS = 8 /* a drop sets down all that it holds over its last steps */
};

/* Aligned arrays, so that each phase of a step is a loop that the compiler can vectorise. */
struct drops {
    _Alignas(64) float x[DROPS_BATCH];
    float z[DROPS_BATCH], heading_x[DROPS_BATCH], heading_z[DROPS_BATCH];
    float height[DROPS_BATCH], speed_squared[DROPS_BATCH], load[DROPS_BATCH];
    float alive[DROPS_BATCH];                      /* 1 or 0 */
    int32_t cell[DROPS_BATCH], phase[DROPS_BATCH]; /* where it is */
    int32_t last_cell[DROPS_BATCH], last_phase[DROPS_BATCH];
    float change[DROPS_BATCH];                            /* to the ground where it last was */
    float north[2 * DROPS_BATCH], south[2 * DROPS_BATCH]; /* the four heights round it */
};

struct bounds {
    float west, east, north, south;
};

typedef float brush_row __attribute__((vector_size(BRUSH_SIDE * sizeof(float))));

static inline void locate(struct drops *drops, int lanes, int stride)
{
    for (int i = 0; i < lanes; i++) {
        int32_t x = (int32_t)(drops->x[i] * BRUSH_PHASES),
                z = (int32_t)(drops->z[i] * BRUSH_PHASES);
        drops->last_cell[i] = drops->cell[i];
        drops->last_phase[i] = drops->phase[i];
        drops->cell[i] = (z >> 3) * stride + (x >> 3);
        drops->phase[i] = (z & 7) * BRUSH_PHASES + (x & 7);
    }
}

static inline void read_ground(struct drops *drops, int count, const float *corner, int stride)
{
    for (ptrdiff_t i = 0; i < count; i++) {
        const float *cell = corner + drops->cell[i];
        memcpy(&drops->north[2 * i], cell, 2 * sizeof(float));
        memcpy(&drops->south[2 * i], cell + stride, 2 * sizeof(float));
    }
}

/* Settles what the last step took or left, and takes the next. `shed` is the least share of its
 * load that a drop sets down, and `water` is 0 before the first step. */
static inline void advance(struct drops *restrict drops, int lanes,
                           const struct drop_ground *ground, struct bounds bounds, float water,
                           float shed)
{
    const struct drop_params params = ground->params;
    const float per_cell = 1 / ground->cell, least_fall = MIN_FALL * ground->cell;
    const float sea_level = ground->sea_level, moved = water > 0 ? 1 : 0;

    for (ptrdiff_t i = 0; i < lanes; i++) {
        float x = drops->x[i], z = drops->z[i], load = drops->load[i], alive = drops->alive[i];
        float across = x - (float)(int32_t)x, down = z - (float)(int32_t)z;
        float north_rise = drops->north[2 * i + 1] - drops->north[2 * i];
        float south_rise = drops->south[2 * i + 1] - drops->south[2 * i];
        float north = drops->north[2 * i] + across * north_rise;
        float rise_z = drops->south[2 * i] + across * south_rise - north;
        float rise_x = mix_float(north_rise, south_rise, down), height = north + down * rise_z;

        float fall = moved * (drops->height[i] - height);
        float speed_squared = clamp_float(SPEED_KEPT * drops->speed_squared[i] + fall * per_cell,
                                          1e-6F, MAX_SPEED * MAX_SPEED);
        float spare =
            params.capacity * water * max_float(fall, least_fall) * sqrtf(speed_squared) - load;
        float downhill =
            spare > 0 ? -min_float(params.digging * spare, fall) : -params.settling * spare;
        float change = fall < 0 ? min_float(-fall, load) : downhill;
        change = alive * (shed > 0 ? max_float(change, shed * load) : change);

        float heading_x =
            params.inertia * drops->heading_x[i] - (1 - params.inertia) * per_cell * rise_x;
        float heading_z =
            params.inertia * drops->heading_z[i] - (1 - params.inertia) * per_cell * rise_z;
        float per_length = 1 / sqrtf(heading_x * heading_x + heading_z * heading_z + 1e-12F);
        heading_x *= per_length;
        heading_z *= per_length;
        float next_x = x + heading_x, next_z = z + heading_z;
        bool stays = (next_x >= bounds.west) & (next_x <= bounds.east) & (next_z >= bounds.north) &
                     (next_z <= bounds.south) & (height > sea_level) & (alive > 0);

        drops->change[i] = change;
        drops->load[i] = load - change;
        drops->height[i] = height;
        drops->speed_squared[i] = speed_squared;
        drops->heading_x[i] = heading_x;
        drops->heading_z[i] = heading_z;
        drops->alive[i] = stays ? 1 : 0;
        drops->x[i] = stays ? next_x : x;
        drops->z[i] = stays ? next_z : z;
    }
}

static inline void change_ground(const struct drops *drops, int count, float *corner, int stride,
                                 const struct brushes *brushes)
{
    for (int i = 0; i < count; i++) {
        float *cells = corner + drops->last_cell[i] - stride - 1, change = drops->change[i];
        const float(*brush)[BRUSH_SIDE] = brushes->weights[drops->last_phase[i]];
        for (int row = 0; row < BRUSH_SIDE; row++, cells += stride) {
            brush_row heights, weights;
            memcpy(&heights, cells, sizeof heights);
            memcpy(&weights, brush[row], sizeof weights);
            heights += change * weights;
            memcpy(cells, &heights, sizeof heights);
        }
    }
}

void SIMD_NAME(drops_run)(const struct drop_ground *ground, const struct drop_batch *batch)
{
    int stride = ground->heights.width, count = batch->count, steps = ground->params.steps;
    float *corner = field_row(ground->heights, batch->north) + batch->west;
    struct bounds bounds = {(float)(1 - batch->west), (float)(stride - 3 - batch->west),
                            (float)(1 - batch->north),
                            (float)(ground->heights.depth - 3 - batch->north)};
    struct drops drops = {0};
    int lanes = (count + 15) & ~15;
    float water = 0;

    for (int i = 0; i < count; i++) {
        drops.x[i] = batch->x[i];
        drops.z[i] = batch->z[i];
        drops.alive[i] = 1;
    }
    for (int step = 0; step <= steps; step++) {
        int left = steps - step + 1;
        locate(&drops, lanes, stride);
        read_ground(&drops, count, corner, stride);
        advance(&drops, lanes, ground, bounds, water,
                left <= min_int(SHEDDING_STEPS, steps / 2 + 1) ? 1 / (float)left : 0);
        if (step > 0)
            change_ground(&drops, count, corner, stride, ground->brushes);
        water = step ? water * (1 - ground->params.evaporation) : 1;
    }
}
