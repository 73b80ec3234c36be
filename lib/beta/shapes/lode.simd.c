/* In floats and without division: a cell is inside if, for some ball, its squared distance less the
 * squared radius is under 0. Where that is too near 0 to trust, the plain twin draws the vein. */
#include "beta/shapes/lode.h"

#include <math.h>

#include "core/vector.h"

/* Rounding moves that difference by under 2^-15, and a surface by less. */
#define DOUBT 0x1p-13F

enum {
    BALL_ROOM = LODE_MAX_SIZE + 16,
    NEIGHBOURS = 5, /* on each side, that may swallow a ball */
    SLICES_AT_ONCE = 4,
    SLICE_CELLS = LODE_MAX_SIDE * LODE_HEIGHT,
    CELLS_AT_ONCE = 64,
};

/* Measured from the middle of the cell at (x, bottom, z). */
struct balls {
    int x, z;
    int count;
    struct ball {
        float x, y, z, radius;
    } each[LODE_MAX_SIZE + 1];
};

static const float counting[LODE_MAX_SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const float lane_y[] = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
static const float lane_z[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};

static void draw_radii(int size, struct java_random random, float *restrict radii)
{
    const float *swells = lode_tables.swells[size];
    float scale = (float)size / 32;

    for (int first = 0; first <= size; first += 16)
#pragma GCC unroll 1
        for (int i = first; i < first + 16; i++) {
            struct java_random own = {random.state * lode_tables.multipliers[i] +
                                      lode_tables.increments[i]};
            radii[i] = swells[i] * java_float(&own) * scale + 0.5F;
        }
}

/* A bit for each ball that is not well inside a neighbour. Most are. */
static uint64_t find_outer(const float *radii, int size, float spacing)
{
    int32_t is_outer[BALL_ROOM];
    uint64_t outer = 0;

    for (int i = 0; i <= size; i += LANES_32) {
        vf32 covered = {0};
        for (int n = 1; n <= NEIGHBOURS; n++)
            covered =
                vf32_max(covered, vf32_max(vf32_load(radii + i - n), vf32_load(radii + i + n)) -
                                      (float)n * spacing);
        vi32_store(is_outer + i, vf32_load(radii + i) + DOUBT >= covered);
    }
    for (int i = size; i >= 0; i--)
        outer = 2 * outer - (uint64_t)(int64_t)is_outer[i];
    return outer;
}

static void draw_balls(const struct lode_line *line, struct java_random random, struct balls *balls)
{
    float padded[NEIGHBOURS + BALL_ROOM + NEIGHBOURS] = {0}, *radii = padded + NEIGHBOURS;
    float from[3], step[3];

    draw_radii(line->size, random, radii);
    memset(radii + line->size + 1, 0, NEIGHBOURS * sizeof *radii);
    balls->x = (int)line->from[0];
    balls->z = (int)line->from[2];
    for (int axis = 0; axis < 3; axis++) {
        int origin = axis == 0 ? balls->x : axis == 1 ? line->bottom : balls->z;
        from[axis] = (float)(line->from[axis] - origin - 0.5);
        step[axis] = (float)(line->to[axis] - line->from[axis]) / (float)line->size;
    }

    float spacing = sqrtf(step[0] * step[0] + step[1] * step[1] + step[2] * step[2]);
    balls->count = 0;
    for (uint64_t outer = find_outer(radii, line->size, spacing); outer; outer &= outer - 1) {
        int i = __builtin_ctzll(outer);
        balls->each[balls->count++] =
            (struct ball){from[0] + step[0] * (float)i, from[1] + step[1] * (float)i,
                          from[2] + step[2] * (float)i, radii[i]};
    }
}

static void fit_box(const struct balls *balls, struct lode *lode)
{
    enum { BIAS = 32 }; /* so that truncating rounds down */
    float west = INFINITY, east = -INFINITY, north = INFINITY, south = -INFINITY;

    for (const struct ball *ball = balls->each; ball < balls->each + balls->count; ball++) {
        west = ball->x - ball->radius < west ? ball->x - ball->radius : west;
        east = ball->x + ball->radius > east ? ball->x + ball->radius : east;
        north = ball->z - ball->radius < north ? ball->z - ball->radius : north;
        south = ball->z + ball->radius > south ? ball->z + ball->radius : south;
    }
    lode->west = balls->x + (int)(west + (BIAS + 1 - DOUBT)) - BIAS;
    lode->north = balls->z + (int)(north + (BIAS + 1 - DOUBT)) - BIAS;
    lode->width = balls->x + (int)(east + (BIAS + 1 + DOUBT)) - BIAS - lode->west;
    lode->depth = balls->z + (int)(south + (BIAS + 1 + DOUBT)) - BIAS - lode->north;
    lode->stride = (lode->depth + 1) / 2 * 2; /* whole vectors */
}

/* A slice is the cells at one x. */
static void measure_cells(const struct balls *balls, const struct lode *lode, float *least)
{
    float across[LODE_MAX_SIZE + 1][LODE_MAX_SIDE];
    float west = (float)(lode->west - balls->x), north = (float)(lode->north - balls->z);
    int slice = lode->stride * LODE_HEIGHT;

    for (int b = 0; b < balls->count; b++)
        for (int x = 0; x < LODE_MAX_SIDE; x += LANES_32) {
            vf32 east = vf32_load(counting + x) + (west - balls->each[b].x);
            vf32_store(across[b] + x, east * east - balls->each[b].radius * balls->each[b].radius);
        }
    for (int cell = 0; cell < slice; cell += LANES_32) {
        int row = cell / LODE_HEIGHT;
        vf32 y = vf32_load(lane_y + cell % LODE_HEIGHT),
             z = vf32_load(lane_z) + (north + (float)row);
        vf32 within[LODE_MAX_SIZE + 1];
        for (int b = 0; b < balls->count; b++) {
            vf32 up = y - balls->each[b].y, south = z - balls->each[b].z;
            within[b] = up * up + south * south;
        }
        for (int x = 0; x < lode->width; x += SLICES_AT_ONCE) {
            vf32 found[SLICES_AT_ONCE] = {vf32_all(1), vf32_all(1), vf32_all(1), vf32_all(1)};
            for (int b = 0; b < balls->count; b++)
                for (int n = 0; n < SLICES_AT_ONCE; n++)
                    found[n] = vf32_min(found[n], within[b] + across[b][x + n]);
            for (int n = 0; n < SLICES_AT_ONCE; n++)
                vf32_store(least + (x + n) * slice + cell, found[n]);
        }
    }
}

/* Returns false if any cell is in doubt. */
static bool mark_inside(const float *least, int count, uint8_t *restrict inside)
{
    int doubts = 0;

    for (int i = 0; i < count / CELLS_AT_ONCE * CELLS_AT_ONCE; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): all are measured */
        inside[i] = least[i] < 0 ? 255 : 0;
        doubts |= fabsf(least[i]) < DOUBT;
    }
    return !doubts;
}

void SIMD_NAME(lode_draw)(const struct lode_line *line, struct java_random random,
                          struct lode *lode)
{
    float least[LODE_MAX_SIDE * SLICE_CELLS];
    struct balls balls;

    draw_balls(line, random, &balls);
    fit_box(&balls, lode);
    measure_cells(&balls, lode, least);

    int slices = (lode->width + SLICES_AT_ONCE - 1) / SLICES_AT_ONCE * SLICES_AT_ONCE;
    if (!mark_inside(least, slices * lode->stride * LODE_HEIGHT, (uint8_t *)lode->columns))
        lode_draw_plain(line, random, lode);
}
